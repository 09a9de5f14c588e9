#include "tests/support/TestData.h"

#include "core/project/Names.h"

#include <zlib.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace raptor::test {

std::filesystem::path referenceData(const std::filesystem::path& relative) {
    const char* chosen = std::getenv("RAPTOR_TEST_DATA");
    return (chosen ? chosen : std::filesystem::path(RAPTOR_SOURCE_DIR).parent_path() / "shared/data") / relative;
}

std::filesystem::path ownData(const std::filesystem::path& relative) {
    return std::filesystem::path(RAPTOR_SOURCE_DIR) / "tests/data" / relative;
}

Bytes readFile(const std::filesystem::path& path) {
    Bytes data(std::filesystem::file_size(path));
    std::ifstream file(path, std::ios::binary);
    if (!file.read(reinterpret_cast<char*>(data.data()), std::ssize(data))) {
        throw Error(path.string(), "cannot be read");
    }
    return data;
}

void writeFile(const std::filesystem::path& path, ByteView data) {
    std::ofstream file(path, std::ios::binary);
    if (!file.write(reinterpret_cast<const char*>(data.data()), std::ssize(data)).flush()) {
        throw Error(path.string(), "cannot be written");
    }
}

std::string readGzippedText(const std::filesystem::path& path) {
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(gzopen(path.string().c_str(), "rb"), gzclose);
    if (!file) {
        throw Error(path.string(), "cannot be read");
    }
    std::string text;
    std::array<char, 16384> buffer{};
    for (int count = 0; (count = gzread(file.get(), buffer.data(), buffer.size())) > 0;) {
        text.append(buffer.data(), count);
    }
    return text;
}

std::vector<std::vector<std::string>> readTsv(const std::filesystem::path& path) {
    std::ifstream file(path);
    std::vector<std::vector<std::string>> rows;
    std::string line;
    std::getline(file, line);
    while (std::getline(file, line)) {
        std::istringstream cells(line);
        std::vector<std::string>& row = rows.emplace_back();
        for (std::string cell; std::getline(cells, cell, '\t');) {
            row.push_back(cell);
        }
    }
    return rows;
}

Project readProject(const std::filesystem::path& folder) {
    Project project;
    for (int number = 0; number < archiveCount; ++number) {
        const std::filesystem::path file = folder / archiveFileName(number);
        if (std::filesystem::exists(file)) {
            project.setArchive(number, Archive::decode(readFile(file)));
        }
    }
    return project;
}

testing::AssertionResult contains(std::string_view text, std::string_view part) {
    if (text.find(part) != std::string_view::npos) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << '"' << text << "\" does not contain \"" << part << '"';
}

} // namespace raptor::test
