// HEIC and AVIF, through libheif. It turns and mirrors the picture as the file's irot and imir boxes ask. An EXIF
// orientation only repeats those, and is not to be applied again.
#include <cstring>
#include <libheif/heif.h>
#include <memory>

#include "formats/pictures/stored.hpp"

namespace formats {
namespace {

using Handle = std::unique_ptr<heif_image_handle, decltype(&heif_image_handle_release)>;

void check(const heif_error& error) {
    if (error.code == heif_error_Ok) return;
    const bool no_codec =
        error.subcode == heif_suberror_Unsupported_codec || error.code == heif_error_Plugin_loading_error;
    throw Error(std::string("libheif says \"") + error.message + "\"" +
                (no_codec ? "; install libheif-plugin-libde265 for HEIC, or libheif-plugin-dav1d for AVIF" : ""));
}

glm::ivec2 size_of(const Handle& handle) {
    return {heif_image_handle_get_width(handle.get()), heif_image_handle_get_height(handle.get())};
}

void read_colours(const Handle& handle, Stored& stored) {
    stored.profile.resize(heif_image_handle_get_raw_color_profile_size(handle.get()));
    if (!stored.profile.empty()) check(heif_image_handle_get_raw_color_profile(handle.get(), stored.profile.data()));
    heif_color_profile_nclx* codes = nullptr;
    const heif_error error = heif_image_handle_get_nclx_color_profile(handle.get(), &codes);
    if (error.code == heif_error_Color_profile_does_not_exist) return;
    check(error);
    stored.primaries = codes->color_primaries;
    stored.curve = codes->transfer_characteristics;
    heif_nclx_color_profile_free(codes);
}

/// The file's own small copy of the picture, if that is as large as the result will be.
Handle thumbnail_or_whole(Handle whole, int divisor) {
    heif_item_id id = 0;
    heif_image_handle* found = nullptr;
    if (divisor == 1 || heif_image_handle_has_alpha_channel(whole.get()) ||
        heif_image_handle_get_list_of_thumbnail_IDs(whole.get(), &id, 1) != 1 ||
        heif_image_handle_get_thumbnail(whole.get(), id, &found).code != heif_error_Ok)
        return whole;
    Handle thumbnail(found, heif_image_handle_release);
    const glm::dvec2 scale = glm::dvec2(size_of(thumbnail)) / glm::dvec2(size_of(whole));
    const bool will_do = scale.x * divisor >= 1.0 && scale.x < 1.0 && std::abs(scale.y / scale.x - 1.0) < 0.01;
    return will_do ? std::move(thumbnail) : std::move(whole);
}

Image unpack(const Handle& handle) {
    const std::unique_ptr<heif_decoding_options, decltype(&heif_decoding_options_free)> options(
        heif_decoding_options_alloc(), heif_decoding_options_free);
    options->convert_hdr_to_8bit = 1;
    heif_image* decoded = nullptr;
    check(heif_decode_image(handle.get(), &decoded, heif_colorspace_RGB, heif_chroma_interleaved_RGBA, options.get()));
    const std::unique_ptr<heif_image, decltype(&heif_image_release)> owner(decoded, heif_image_release);
    int stride = 0;
    const std::uint8_t* row = heif_image_get_plane_readonly(decoded, heif_channel_interleaved, &stride);
    if (!row) throw Error("it has no pixels");
    Image image({heif_image_get_width(decoded, heif_channel_interleaved),
                 heif_image_get_height(decoded, heif_channel_interleaved)});
    for (int y = 0; y < image.size.y; ++y, row += stride) std::memcpy(&image.at(0, y).r, row, 4ULL * image.size.x);
    if (heif_image_handle_is_premultiplied_alpha(handle.get())) {
        for (glm::u8vec4& pixel : image.pixels)
            pixel = {glm::min(255 * glm::ivec3(pixel) / std::max<int>(pixel.a, 1), 255), pixel.a};
    }
    return image;
}

}  // namespace

Stored decode_heif(std::string_view file, const PictureRequest& request) {
    [[maybe_unused]] static const heif_error plugins_loaded = heif_init(nullptr);
    const std::unique_ptr<heif_context, decltype(&heif_context_free)> context(heif_context_alloc(), heif_context_free);
    check(heif_context_read_from_memory_without_copy(context.get(), file.data(), file.size(), nullptr));
    heif_image_handle* primary = nullptr;
    check(heif_context_get_primary_image_handle(context.get(), &primary));
    Handle handle(primary, heif_image_handle_release);
    Stored stored{.full_size = size_of(handle)};
    check_size(stored.full_size, request);
    read_colours(handle, stored);
    stored.image = unpack(thumbnail_or_whole(std::move(handle), divisor_for(stored.full_size, request)));
    return stored;
}

}  // namespace formats
