// The JSON object that --report prints.
#pragma once

#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

/// A key is a path: "subsolar/lon" makes a nested object, and "probes/0/u" a list of objects.
class Report {
public:
    /// A number that is not finite is printed as null.
    template <class Number>
    requires std::is_arithmetic_v<Number>
    void set(const std::string& key, Number value) {
        using Widest = std::conditional_t<std::is_integral_v<Number>, long long, double>;
        entries.emplace_back(key, static_cast<Widest>(value));
    }
    void set(const std::string& key, const std::string& value) { entries.emplace_back(key, value); }
    /// Starts a list, so that it is there even when nothing is put in it.
    void list(const std::string& key) { entries.emplace_back(key, EmptyList{}); }

    std::string json() const;

private:
    using EmptyList = std::vector<int>;
    std::vector<std::pair<std::string, std::variant<long long, double, std::string, EmptyList>>> entries;
};
