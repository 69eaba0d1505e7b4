/** What the exercises ask {@code Show.of} to draw. Not promised: it may change in any release. */
package searchlab.view.internal;
