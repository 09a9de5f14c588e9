#include "app/mapa/area/AreaFile.h"
#include "app/mapa/area/AreaJson.h"
#include "app/mapa/area/AreaViews.h"
#include "core/files/Files.h"
#include "tests/app/mapa/AreaBytes.h"
#include "tests/fuzz/Parser.h"

namespace raptor::fuzz {
namespace {

using namespace mapa;

void show(const Area& area) {
    infoText(area);
    infoJson(area);
    attempt([&] { writeObj(area); });
    attempt([&] { writeSvg(area); });
}

void readArea(ByteView file, int /*variant*/) {
    if (const auto area = attempt([&] { return decodeArea(file); })) {
        require(areSame(encodeArea(*area), file), "an area keeps its bytes");
        require(areSame(encodeArea(readAreaJson(viewOf(writeAreaJson(*area)))), file), "an area survives JSON");
        show(*area);
    }
}

void readJson(ByteView file, int /*variant*/) {
    if (const auto area = attempt([&] { return readAreaJson(file); })) {
        show(*area);
        if (const auto encoded = attempt([&] { return encodeArea(*area); })) {
            require(attempt([&] { return writeObj(*area); }) == attempt([&] { return writeObj(decodeArea(*encoded)); }),
                    "the shapes of the JSON are written");
        }
    }
}

} // namespace

Parsers mapaParsers() {
    const std::vector areas{test::primeArea(), test::oddEchoesArea(), test::corruptionArea()};
    std::vector<Bytes> documents;
    for (const Bytes& area : areas) {
        documents.push_back(copyOf(viewOf(writeAreaJson(decodeArea(area)))));
    }
    return {{areas, readArea}, {documents, readJson, 1, true}};
}

} // namespace raptor::fuzz
