// The pictures on show, which load a few at a time so that the window stays alive.
#pragma once

#include <string>
#include <vector>

#include "common/texture.hpp"

class Collection {
public:
    static constexpr std::size_t most_files = 1000;

    /// Loads as far as the first picture. It is an error, which names `source`, if there is none.
    Collection(std::vector<Path> candidates, const std::string& source);

    /// Everything directly inside a folder, by name, or else the one file.
    static Collection at(const Path& path);

    /// Loads about one photograph's worth of pixels. What is not a picture is skipped, and named on stderr.
    void load_more();
    /// One more picture, at once. It throws if the file is not one.
    void add(const Path& file);

    bool loading() const { return files_done < files.size(); }
    float progress() const { return static_cast<float>(files_done) / static_cast<float>(files.size()); }
    std::string progress_text() const;

    std::vector<Texture> textures;
    std::vector<float> aspects;  ///< width over height, before any scaling down
    std::vector<Path> skipped;

private:
    double load(const Path& file);
    double load_next();

    std::vector<Path> files;
    std::size_t files_done = 0;
};
