// Units, through UDUNITS-2.
#include <array>
#include <udunits2.h>

#include "formats/wind/variable.hpp"

namespace formats {

std::optional<double> conversion(const std::string& units, const char* wanted) {
    static const ut_system* const system = (ut_set_error_message_handler(ut_ignore), ut_read_xml(nullptr));
    if (system == nullptr) throw Error("UDUNITS-2 cannot find its tables; set UDUNITS2_XML_PATH to udunits2.xml");

    // What weather files mean by spellings that UDUNITS lacks, or would take for millibarns and milliphots.
    constexpr std::array<std::array<const char*, 2>, 8> customs{
        {{"mb", "mbar"},
         {"mph", "mile/hour"},
         {"kph|kmh(-1)?|kmph", "km/hour"},
         {"kn|kts?", "knot"},
         {R"(m/s|mps|ms(\^|\*\*)?-1)", "m/s"},
         {R"(cm/s|cms(\^|\*\*)?-1)", "cm/s"},
         {R"(deg|deg(\.|rees?)?[ _]?\(?(t|true|clockwise from north)\)?)", "degree"},
         {"hrs", "hour"}}};
    if (units.empty()) return std::nullopt;
    std::string spelling = units;
    for (const auto& [custom, meaning] : customs) {
        if (matches(spelling, custom)) spelling = meaning;
    }

    using Unit = std::unique_ptr<ut_unit, void (*)(ut_unit*)>;
    const Unit from(ut_parse(system, spelling.c_str(), UT_UTF8), ut_free);
    const Unit to(ut_parse(system, wanted, UT_UTF8), ut_free);
    // The ratio is used because UDUNITS would also convert a unit to its reciprocal.
    const Unit ratio(from ? ut_divide(from.get(), to.get()) : nullptr, ut_free);
    if (!ratio || ut_is_dimensionless(ratio.get()) == 0) return std::nullopt;
    const Unit one(ut_get_dimensionless_unit_one(system), ut_free);
    const std::unique_ptr<cv_converter, void (*)(cv_converter*)> converter(ut_get_converter(ratio.get(), one.get()),
                                                                           cv_free);
    return converter ? std::optional(cv_convert_double(converter.get(), 1.0)) : std::nullopt;
}

}  // namespace formats
