"""A learner's program as a CMake project: writing it, building it, and taking it away."""
