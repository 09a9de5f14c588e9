#include "tests/fuzz/Parser.h"

#include "core/demo/DemoGame.h"
#include "core/exchange/ItemExchange.h"
#include "core/project/ItemKind.h"
#include "tests/support/SmallGame.h"

#include <QByteArrayView>

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

namespace raptor::fuzz {

void require(bool holds, std::string_view promise) {
    if (!holds) {
        fmt::print(stderr, "Broken promise: {}\n", promise);
        std::abort();
    }
}

void requireOneLine(std::string_view message) {
    const bool hasControls = std::ranges::any_of(message, [](unsigned char byte) { return byte < ' '; });
    if (message.empty() || hasControls || !QByteArrayView(message.data(), std::ssize(message)).isValidUtf8()) {
        require(false, fmt::format("a message is one line of UTF-8, unlike \"{}\"", message));
    }
}

const Project& demoGame() {
    static const Project game = makeDemoGame();
    return game;
}

const Project& tinyGame() {
    static const Project game = test::smallGame();
    return game;
}

Bytes copyOf(ByteView bytes) {
    return {bytes.begin(), bytes.end()};
}

Bytes copyOf(std::string_view text) {
    return {text.begin(), text.end()};
}

bool areSame(ByteView left, ByteView right) {
    return std::ranges::equal(left, right);
}

void exportEveryWay(const Project& project, ItemId id) {
    const ItemKind kind = kindOf(project, id);
    for (const FileFormat format : exportFormats(kind)) {
        if (kind != ItemKind::Song || format != FileFormat::Wav) {
            attempt([&] { exportItemData(project, id, format); });
        }
    }
}

} // namespace raptor::fuzz
