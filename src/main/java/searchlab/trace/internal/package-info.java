/**
 * What the pictures and the exercises need to know of a run. Not promised: it may change in any
 * release.
 */
package searchlab.trace.internal;
