// A weather file of any format: which winds it holds, and those winds on request. No OpenGL here.
#pragma once

#include "lessons/08_wind/readers/variable.hpp"

/// A quantity to colour the map by.
struct Scalar {
    std::string title;
    std::string units;
    Field field;
};

/// Every error names the file, and lists what it has when asked for something that it lacks.
class WeatherFile {
public:
    /// Tells the format from the first bytes and reads the list of contents, but decodes no field.
    explicit WeatherFile(const Path& path);

    /// The levels that have both components, lowest first.
    std::vector<std::string> levels() const;
    /// The level's full name. "250" means "250 hPa", and "" means 10 m, else the surface, else the lowest.
    std::string level(const std::string& wanted) const;
    /// "2023-06-01 12:00 UTC" and so on, earliest first.
    std::vector<std::string> times(const std::string& level) const;
    /// "none", "speed", and the names of the scalars.
    std::vector<std::string> overlays() const;

    Wind wind(const std::string& level, int time_step) const;
    /// By the file's own name, or "temperature", "humidity" or "pressure". Takes the nearest level and time.
    Scalar scalar(const std::string& name, const std::string& level, int time_step) const;

private:
    struct Moment {
        std::optional<Date> time;
        std::size_t east_step;
        std::size_t north_step;
    };
    /// The two components at one level, as places in `variables`, and the times that both have.
    struct Flow {
        Level level;
        std::size_t east;
        std::size_t north;
        std::vector<Moment> moments;
    };

    void pair_components();
    std::vector<std::string> scalars() const;
    const Flow& flow(const std::string& level) const;
    const Moment& moment(const std::string& level, int time_step) const;
    Slice decode(const Variable& variable, std::size_t step) const;

    std::string file_name;
    std::vector<Variable> variables;
    std::vector<Flow> flows;
};
