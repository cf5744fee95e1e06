// tinygltf and tinyobjloader are compiled here. Their interfaces use types from std, so a system's ready-made copies
// would link only with the standard library that they were built with.
#include <fstream>  // tinygltf uses it even when told that there are no files
#include <nlohmann/json.hpp>

#define TINYGLTF_IMPLEMENTATION
#define TINYGLTF_NO_INCLUDE_STB_IMAGE
#define TINYGLTF_NO_INCLUDE_STB_IMAGE_WRITE
#include <tiny_gltf.h>

#define TINYOBJLOADER_IMPLEMENTATION
#include <tiny_obj_loader.h>
