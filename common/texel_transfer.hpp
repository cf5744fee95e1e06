// The two arguments of glTexImage2D that say how texels are handed over.
#pragma once

#include "common/gl.hpp"

struct TexelTransfer {
    GLenum channels, type;
};

/// OpenGL ES accepts only certain ways of handing over the texels of each format, even when there are none to hand.
TexelTransfer transfer_for(GLenum format);
