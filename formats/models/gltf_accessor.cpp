// Reads numbers from glTF's buffers.
#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>

#include "formats/models/gltf.hpp"

namespace formats {
namespace {

template <class Number>
double load(const char* bytes, bool normalised) {
    Number number{};
    std::memcpy(&number, bytes, sizeof number);
    const auto value = static_cast<double>(number);
    return normalised ? std::max(value / std::numeric_limits<Number>::max(), -1.0) : value;
}

double number_at(const char* bytes, int type, bool normalised) {
    switch (type) {
        case TINYGLTF_COMPONENT_TYPE_BYTE:
            return load<std::int8_t>(bytes, normalised);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
            return load<std::uint8_t>(bytes, normalised);
        case TINYGLTF_COMPONENT_TYPE_SHORT:
            return load<std::int16_t>(bytes, normalised);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
            return load<std::uint16_t>(bytes, normalised);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
            return load<std::uint32_t>(bytes, normalised);
        case TINYGLTF_COMPONENT_TYPE_FLOAT:
            return load<float>(bytes, false);
        default:
            throw Error("it has numbers of the unknown type " + std::to_string(type));
    }
}

bool is_index_type(int type) {
    return type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE || type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT ||
           type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
}

}  // namespace

float to_float(double number, const char* what) {
    if (std::abs(number) <= std::numeric_limits<float>::max()) return static_cast<float>(number);
    throw Error(what + std::string(" has a number that is too large"));
}

Accessor::Accessor(GltfFile& file, int index, const std::string& use, int width, int other_width)
    : name_("accessor " + std::to_string(index) + " (" + use + ")") {
    const tinygltf::Accessor& source = entry(file.json.accessors, index, "accessor");
    count = source.count;
    type_ = source.componentType;
    normalised_ = source.normalized;
    width_ = tinygltf::GetNumComponentsInType(source.type);
    const int size = tinygltf::GetComponentSizeInBytes(type_);
    if (size < 1 || (width_ != width && width_ != other_width)) throw problem("has the wrong type");
    size_ = size;
    const std::size_t packed = size_ * width_;

    const auto first_of = [&](int view, std::size_t offset, std::size_t elements, std::size_t each, std::size_t step) {
        const std::string_view bytes = file.view(view);
        const std::size_t room = bytes.size() - std::min(offset, bytes.size());
        if (elements > 0 && (each > room || elements - 1 > (room - each) / step))
            throw problem("runs past the end of buffer view " + std::to_string(view));
        return bytes.data() + (bytes.size() - room);
    };
    if (source.bufferView != none) {
        const std::size_t stride = entry(file.json.bufferViews, source.bufferView, "buffer view").byteStride;
        stride_ = stride == 0 ? packed : stride;
        if (stride_ < packed) throw problem("has elements that overlap");
        first_ = first_of(source.bufferView, source.byteOffset, count, packed, stride_);
    } else if (count > 65536 + file.buffer_bytes()) {
        throw problem("has no buffer view, and more elements than the buffers have bytes");
    }

    if (!source.sparse.isSparse) return;
    const auto& [indices, values] = std::tie(source.sparse.indices, source.sparse.values);
    if (!is_index_type(indices.componentType)) throw problem("has sparse indices of the wrong type");
    const std::size_t changes = source.sparse.count, step = tinygltf::GetComponentSizeInBytes(indices.componentType);
    const char* places = first_of(indices.bufferView, indices.byteOffset, changes, step, step);
    changes_ = first_of(values.bufferView, values.byteOffset, changes, packed, packed);
    file.spend(changes);
    for (std::size_t change = 0; change < changes; ++change) {
        const auto place = static_cast<std::uint32_t>(number_at(places + change * step, indices.componentType, false));
        if (place >= count || (change > 0 && place <= changed_.back()))
            throw problem("has sparse indices that are out of range or out of order");
        changed_.push_back(place);
    }
}

/// Null stands for an element of zeros.
const char* Accessor::locate(std::size_t element) const {
    const auto change = std::lower_bound(changed_.begin(), changed_.end(), element);
    if (change != changed_.end() && *change == element) return changes_ + (change - changed_.begin()) * size_ * width_;
    return first_ ? first_ + element * stride_ : nullptr;
}

void Accessor::read(std::size_t element, float* numbers) const {
    const char* bytes = locate(element);
    for (int i = 0; i < width_; ++i) {
        numbers[i] = bytes ? static_cast<float>(number_at(bytes + i * size_, type_, normalised_)) : 0.0f;
        if (!std::isfinite(numbers[i])) throw problem("holds a NaN or an infinity");
    }
}

std::uint32_t Accessor::whole_number(std::size_t element) const {
    if (!is_index_type(type_)) throw problem("has the wrong type");
    const char* bytes = locate(element);
    return bytes ? static_cast<std::uint32_t>(number_at(bytes, type_, false)) : 0;
}

Error Accessor::problem(const std::string& cause) const {
    return Error(name_ + " " + cause);
}

}  // namespace formats
