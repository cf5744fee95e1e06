// Ctrl-C and SIGTERM. The loop has a second in which to notice one and tidy up, and otherwise the program just ends.
#pragma once

/// Call it before SDL starts, which would turn them into an event that a stuck program never reads.
void catch_interrupts();

/// Whether one has come. Once this has said so, the program has as long as it needs, or until another comes.
bool interrupted();

/// Ends the program as the interrupt would have, so that a shell or a script stops too.
void exit_if_interrupted();
