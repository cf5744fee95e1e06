#include "common/texture.hpp"

#include <algorithm>
#include <map>

#include "common/error.hpp"
#include "common/mipmaps.hpp"
#include "common/texel_transfer.hpp"

TexelTransfer transfer_for(GLenum format) {
    static const std::map<GLenum, TexelTransfer> known = {
        {GL_R8, {GL_RED, GL_UNSIGNED_BYTE}},
        {GL_RG8, {GL_RG, GL_UNSIGNED_BYTE}},
        {GL_RGBA8, {GL_RGBA, GL_UNSIGNED_BYTE}},
        {GL_SRGB8_ALPHA8, {GL_RGBA, GL_UNSIGNED_BYTE}},
        {GL_R16F, {GL_RED, GL_FLOAT}},
        {GL_RG16F, {GL_RG, GL_FLOAT}},
        {GL_RGBA16F, {GL_RGBA, GL_FLOAT}},
        {GL_R32F, {GL_RED, GL_FLOAT}},
        {GL_RG32F, {GL_RG, GL_FLOAT}},
        {GL_RGBA32F, {GL_RGBA, GL_FLOAT}},
        {GL_R32UI, {GL_RED_INTEGER, GL_UNSIGNED_INT}},
        {GL_DEPTH_COMPONENT24, {GL_DEPTH_COMPONENT, GL_UNSIGNED_INT}},
        {GL_DEPTH_COMPONENT32F, {GL_DEPTH_COMPONENT, GL_FLOAT}},
    };
    if (!known.contains(format)) throw Error("Texture does not know this format; add it to common/texture.cpp");
    return known.at(format);
}

namespace {

/// Fills the levels below the first, of a texture whose texels are bytes.
void upload_mipmaps(glm::ivec2 size, GLenum format, const std::uint8_t* texels) {
    const int channels = format == GL_R8 ? 1 : format == GL_RG8 ? 2 : 4;
    Mipmap mipmap{size, {}};
    for (int level = 1; mipmap.size != glm::ivec2(1); ++level) {
        mipmap = next_mipmap(mipmap.size, texels, channels, format == GL_SRGB8_ALPHA8);
        texels = mipmap.texels.data();
        glTexImage2D(GL_TEXTURE_2D, level, static_cast<GLint>(format), mipmap.size.x, mipmap.size.y, 0,
                     transfer_for(format).channels, GL_UNSIGNED_BYTE, texels);
    }
}

}  // namespace

Texture::Texture(Image image, GLenum format, Sampling sampling) {
    image = shrink_to_fit(std::move(image), gl_integer(GL_MAX_TEXTURE_SIZE));
    if (format == GL_SRGB8_ALPHA8) image = premultiplied(std::move(image));
    if (format == GL_R8) {
        std::vector<std::uint8_t> red(image.pixels.size());
        std::ranges::transform(image.pixels, red.begin(), [](glm::u8vec4 pixel) { return pixel.r; });
        *this = Texture(image.size, format, red.data(), sampling);
    } else {
        *this = Texture(image.size, format, image.pixels.data(), sampling);
    }
}

Texture::Texture(glm::ivec2 texel_count, GLenum format, const void* texels, Sampling sampling)
    : dimensions(texel_count) {
    const TexelTransfer transfer = transfer_for(format);
    glGenTextures(1, texture.put());
    glBindTexture(GL_TEXTURE_2D, texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);  // rows are not padded to four bytes
    glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(format), dimensions.x, dimensions.y, 0, transfer.channels,
                 transfer.type, texels);

    const auto set = [](GLenum what, GLenum value) { glTexParameteri(GL_TEXTURE_2D, what, static_cast<GLint>(value)); };
    set(GL_TEXTURE_MIN_FILTER, sampling.filter);
    set(GL_TEXTURE_MAG_FILTER, sampling.filter == GL_NEAREST ? GL_NEAREST : GL_LINEAR);
    set(GL_TEXTURE_WRAP_S, sampling.wrap_u);
    set(GL_TEXTURE_WRAP_T, sampling.wrap_v);
    if (sampling.filter == GL_NEAREST || sampling.filter == GL_LINEAR) return;
    if (texels && transfer.type == GL_UNSIGNED_BYTE && dimensions.x > 0 && dimensions.y > 0) {
        upload_mipmaps(dimensions, format, static_cast<const std::uint8_t*>(texels));
    } else {
        glGenerateMipmap(GL_TEXTURE_2D);
    }
    // Anisotropy keeps a surface sharp when it is seen at a slant. In software it blurs one that is seen face on.
    if (GLAD_GL_EXT_texture_filter_anisotropic && context.high_quality && !context.software) {
        set(GL_TEXTURE_MAX_ANISOTROPY_EXT, std::min(8, gl_integer(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT)));
    }
}
