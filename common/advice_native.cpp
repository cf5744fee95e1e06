#include "common/advice.hpp"

std::string advice(const std::string& on_a_desktop, const std::string& /*in_a_page*/) {
    return on_a_desktop;
}
