// Converts a picture to sRGB, with Little CMS.
#include <algorithm>
#include <array>
#include <lcms2.h>
#include <map>
#include <memory>

#include "formats/pictures/stored.hpp"

namespace formats {
namespace {

using Profile = std::unique_ptr<void, decltype(&cmsCloseProfile)>;

/// The profile that a picture's two code numbers stand for.
cmsHPROFILE profile_from_codes(const Stored& stored) {
    constexpr cmsCIExyY daylight{0.3127, 0.3290, 1}, cinema{0.314, 0.351, 1};
    constexpr cmsCIExyYTRIPLE bt709{{0.64, 0.33, 1}, {0.30, 0.60, 1}, {0.15, 0.06, 1}};
    constexpr cmsCIExyYTRIPLE ntsc{{0.63, 0.34, 1}, {0.31, 0.595, 1}, {0.155, 0.07, 1}};
    constexpr cmsCIExyYTRIPLE pal{{0.64, 0.33, 1}, {0.29, 0.60, 1}, {0.15, 0.06, 1}};
    constexpr cmsCIExyYTRIPLE bt2020{{0.708, 0.292, 1}, {0.170, 0.797, 1}, {0.131, 0.046, 1}};
    constexpr cmsCIExyYTRIPLE p3{{0.68, 0.32, 1}, {0.265, 0.69, 1}, {0.15, 0.06, 1}};
    constexpr cmsCIExyYTRIPLE adobe{{0.64, 0.33, 1}, {0.21, 0.71, 1}, {0.15, 0.06, 1}};
    const std::map<int, cmsCIExyYTRIPLE> primaries{{1, bt709},  {2, bt709}, {5, pal}, {6, ntsc},         {7, ntsc},
                                                   {9, bt2020}, {11, p3},   {12, p3}, {adobe_rgb, adobe}};
    const std::map<int, double> exponents{{4, 2.2}, {5, 2.8}, {8, 1.0}};
    if (!primaries.contains(stored.primaries) || !(is_srgb_curve(stored.curve) || exponents.contains(stored.curve))) {
        throw Error("its colour primaries (" + std::to_string(stored.primaries) + ") or transfer characteristics (" +
                    std::to_string(stored.curve) + ") are not understood; save it as sRGB");
    }
    constexpr std::array srgb{2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045};
    cmsToneCurve* curve = is_srgb_curve(stored.curve) ? cmsBuildParametricToneCurve(nullptr, 4, srgb.data())
                                                      : cmsBuildGamma(nullptr, exponents.at(stored.curve));
    const std::array curves{curve, curve, curve};
    cmsHPROFILE profile = cmsCreateRGBProfile(stored.primaries == 11 ? &cinema : &daylight,
                                              &primaries.at(stored.primaries), curves.data());
    cmsFreeToneCurve(curve);
    return profile;
}

/// How Little CMS is to see four bytes a pixel, if the profile is of the pixels' kind.
cmsUInt32Number layout_for(cmsHPROFILE profile, const Stored& stored) {
    const cmsColorSpaceSignature space = cmsGetColorSpace(profile);
    const auto is_grey = [](glm::u8vec4 pixel) { return pixel.r == pixel.g && pixel.g == pixel.b; };
    if (stored.inks && space == cmsSigCmykData) return TYPE_CMYK_8_REV;
    if (!stored.inks && space == cmsSigRgbData) return TYPE_RGBA_8;
    if (!stored.inks && space == cmsSigGrayData && std::ranges::all_of(stored.image.pixels, is_grey))
        return TYPE_GRAY_8 | EXTRA_SH(3);
    throw Error("its colour profile is not for its kind of pixels (grey, RGB or CMYK); save it as sRGB");
}

}  // namespace

void convert_to_srgb(Stored& stored) {
    const Profile own(stored.profile.empty() ? profile_from_codes(stored)
                                             : cmsOpenProfileFromMem(stored.profile.data(), stored.profile.size()),
                      cmsCloseProfile);
    const Profile srgb(cmsCreate_sRGBProfile(), cmsCloseProfile);
    // In place: the fourth byte is left as it is.
    cmsHTRANSFORM transform = own ? cmsCreateTransform(own.get(), layout_for(own.get(), stored), srgb.get(),
                                                       TYPE_RGBA_8, INTENT_PERCEPTUAL, 0)
                                  : nullptr;
    if (!transform) throw Error("its colour profile is damaged; save it as sRGB");
    std::vector<glm::u8vec4>& pixels = stored.image.pixels;
    cmsDoTransform(transform, pixels.data(), pixels.data(), pixels.size());
    cmsDeleteTransform(transform);
}

}  // namespace formats
