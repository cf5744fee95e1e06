// libwebp's reader of animations takes a still picture as one frame.
#include <cstring>
#include <memory>
#include <webp/demux.h>

#include "formats/pictures/stored.hpp"

namespace formats {

Stored decode_webp(std::string_view file, const PictureRequest& request) {
    constexpr const char* damaged = "it is a damaged or unfinished WebP file";
    const WebPData data{reinterpret_cast<const std::uint8_t*>(file.data()), file.size()};
    glm::ivec2 size(0);
    if (!WebPGetInfo(data.bytes, data.size, &size.x, &size.y)) throw Error(damaged);
    check_size(size, request);
    const std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder(WebPAnimDecoderNew(&data, nullptr),
                                                                                     WebPAnimDecoderDelete);
    std::uint8_t* rgba = nullptr;
    int milliseconds = 0;
    if (!decoder || !WebPAnimDecoderGetNext(decoder.get(), &rgba, &milliseconds)) throw Error(damaged);
    Stored stored{Image(size), size};
    std::memcpy(&stored.image.pixels[0].r, rgba, 4 * stored.image.pixels.size());

    const auto chunk = [&](const char* name) {
        WebPChunkIterator found{};
        WebPDemuxGetChunk(WebPAnimDecoderGetDemuxer(decoder.get()), name, 1, &found);
        const std::string_view contents(reinterpret_cast<const char*>(found.chunk.bytes), found.chunk.size);
        WebPDemuxReleaseChunkIterator(&found);
        return contents;
    };
    read_exif(chunk("EXIF"), stored);
    stored.profile = chunk("ICCP");
    return stored;
}

}  // namespace formats
