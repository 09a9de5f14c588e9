#include "tests/fuzz/Mutation.h"
#include "tests/fuzz/Parser.h"
#include "tests/support/TestData.h"

#include <QTemporaryDir>
#include <QtGlobal>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <ranges>

namespace raptor::fuzz {
namespace {

/// libFuzzer leaves options with two dashes alone, and hands them on to the processes that it starts.
constexpr std::string_view targetOption = "--target=";

// libFuzzer's entry points have no argument that could carry this.
Parsers chosen;

Parsers targetNamedIn(std::span<char*> arguments) {
    const std::map<std::string_view, Parsers (*)()> targets{
        {"glb", glbParsers},   {"map", mapParsers},         {"tables", tableParsers}, {"art", artParsers},
        {"mus", musParsers},   {"midi", midiParsers},       {"wav", wavParsers},      {"csv", csvParsers},
        {"json", jsonParsers}, {"storage", storageParsers}, {"story", storyParsers},  {"menu", menuParsers},
        {"mod", modParsers},   {"mapa", mapaParsers},       {"play", playParsers},    {"sources", sourceParsers},
    };
    for (const std::string_view argument : arguments) {
        if (argument.starts_with(targetOption) && targets.contains(argument.substr(targetOption.size()))) {
            return targets.at(argument.substr(targetOption.size()))();
        }
    }
    fmt::print(stderr, "usage: raptor-fuzz --target=NAME [libFuzzer's options] [CORPUS | FILE...]\ntargets: {}\n",
               fmt::join(std::views::keys(targets), " "));
    std::exit(2);
}

/// Returns a file that lists them, for `-seed_inputs`.
std::string writeSeeds(const std::filesystem::path& folder) {
    std::vector<std::string> paths;
    for (int number = 0; number < countOf(chosen); ++number) {
        for (Bytes seed : chosen[number].seeds) {
            seed.push_back(0);
            for (int variant = 0; variant < chosen[number].variants; ++variant) {
                seed.back() = static_cast<std::uint8_t>(variant * countOf(chosen) + number);
                test::writeFile(paths.emplace_back(folder / std::to_string(paths.size())), seed);
            }
        }
    }
    test::writeFile(folder / "list", copyOf(fmt::format("{}", fmt::join(paths, ","))));
    return folder / "list";
}

const Parser& parserOf(ByteView input) {
    return chosen[input.back() % chosen.size()];
}

} // namespace
} // namespace raptor::fuzz

using namespace raptor;

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t maxSize);

extern "C" int LLVMFuzzerInitialize(int* count, char*** values) {
    // Qt and libpng remark on every damaged image.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    static std::vector<char*> arguments(*values, *values + *count);
    fuzz::chosen = fuzz::targetNamedIn(arguments);

    // Of two values for an option, the later one counts, so the user's win.
    static const QTemporaryDir seeds;
    static std::array<std::string, 3> defaults{"-seed_inputs=@" + fuzz::writeSeeds(seeds.path().toStdString()),
                                               "-timeout=60", "-malloc_limit_mb=512"};
    for (std::string& option : defaults) {
        arguments.insert(arguments.begin() + 1, option.data());
    }
    *count = countOf(arguments);
    *values = arguments.data();
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (const ByteView input(data, size); !input.empty()) {
        // A copy, so that reading one byte too far does not go unseen in the selector.
        fuzz::parserOf(input).run(fuzz::copyOf(input.first(size - 1)), input.back() / countOf(fuzz::chosen));
    }
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t maxSize,
                                               unsigned int seed) {
    std::minstd_rand random(seed);
    if (size == 0 || random() % 2 == 0) {
        return LLVMFuzzerMutate(data, size, maxSize);
    }
    const std::uint8_t selector = data[size - 1];
    Bytes file(data, data + size - 1);
    if (!fuzz::parserOf({data, size}).isText) {
        fuzz::plantEdgeWord(file, random);
    } else if (random() % 4 == 0) {
        fuzz::shuffleLine(file, random);
    } else {
        fuzz::plantEdgeNumber(file, random);
    }
    file.resize(std::min(file.size(), maxSize - 1));
    file.push_back(selector);
    std::ranges::copy(file, data);
    return file.size();
}
