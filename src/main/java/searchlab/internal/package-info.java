/** What the library's packages share. Not promised: it may change in any release. */
package searchlab.internal;
