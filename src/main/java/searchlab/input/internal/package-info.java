/**
 * The readers and the writer behind {@code Load}, {@code Save} and the command line. Not promised:
 * it may change in any release.
 */
package searchlab.input.internal;
