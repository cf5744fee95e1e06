// HEIC and AVIF, through libheif. It turns and mirrors the picture as the file's irot and imir boxes ask. An EXIF
// orientation only repeats those, and is not to be applied again.
#include <algorithm>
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

void read_colours(const Handle& handle, std::string_view file, Stored& stored) {
    stored.profile.resize(heif_image_handle_get_raw_color_profile_size(handle.get()));
    if (!stored.profile.empty()) check(heif_image_handle_get_raw_color_profile(handle.get(), stored.profile.data()));
    heif_color_profile_nclx* codes = nullptr;
    const heif_error error = heif_image_handle_get_nclx_color_profile(handle.get(), &codes);
    if (error.code != heif_error_Color_profile_does_not_exist) check(error);
    const std::unique_ptr<heif_color_profile_nclx, decltype(&heif_nclx_color_profile_free)> owner(
        codes, heif_nclx_color_profile_free);
    stored.primaries = codes ? codes->color_primaries : 2;
    stored.curve = codes ? codes->transfer_characteristics : 2;

    const std::vector<StreamColours> streams = stream_colours(file);
    if (streams.empty() && !codes && stored.profile.empty())
        throw Error("it does not say what its colours are, in a colr box or an HEVC or AV1 header; save it as a PNG");
    const bool grey = !streams.empty() && std::ranges::all_of(streams, &StreamColours::grey);
    if (grey && (codes ? !codes->full_range_flag : std::ranges::any_of(streams, &StreamColours::limited)))
        throw Error("it is grey with a limited range, which libheif leaves washed out; save it with the full range");
    for (const StreamColours& stream : streams) {  // these count where the boxes say nothing
        if (!stored.profile.empty() || stream.grey != grey) continue;
        if (stored.primaries == 2) stored.primaries = stream.primaries;
        if (stored.curve == 2) stored.curve = stream.curve;
    }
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
    read_colours(handle, file, stored);
    stored.image = unpack(thumbnail_or_whole(std::move(handle), divisor_for(stored.full_size, request)));
    return stored;
}

}  // namespace formats
