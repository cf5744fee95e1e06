// A folder of photographs, read on all the cores and handed over a few at a time, so that a window stays alive.
#pragma once

#include <deque>
#include <future>
#include <string>
#include <vector>

#include "formats/pictures/pictures.hpp"

namespace formats {

class Album {
public:
    static constexpr std::size_t most_files = 1000;

    /// These files, in this order. `name` is what an error calls them.
    Album(std::vector<Path> candidates, std::string name);
    /// Everything directly inside a folder, by name, or else the one file.
    static Album at(const Path& path);

    /// The next few pictures. The more the album has, the smaller each is, so that together they take about 100 MB.
    /// What cannot be read is skipped, and named on stderr, where the progress goes too. The first call gives at
    /// least one picture, or throws.
    std::vector<Picture> next();
    /// One more picture, at once. It throws if the file is not one.
    Picture add(const Path& file);

    bool loading() const { return files_done < files.size(); }
    float progress() const { return static_cast<float>(files_done) / static_cast<float>(files.size()); }
    std::string progress_text() const;

    std::vector<Path> skipped;

private:
    std::future<Picture> start_reading(const Path& file) const;

    std::vector<Path> files;
    std::string source;
    std::deque<std::future<Picture>> ahead;  // the files from files_done on
    std::size_t files_done = 0, pictures_given = 0;
};

}  // namespace formats
