#include "core/format/Cutscene.h"

#include "core/base/ByteReader.h"
#include "core/base/ByteWriter.h"
#include "core/base/Error.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace raptor {
namespace {

constexpr std::size_t screenBytes = std::size_t{cutsceneWidth} * cutsceneHeight;
constexpr std::size_t patchHeaderBytes = 8;

template <typename Visit>
void forEachPatch(ByteView frame, bool isFirst, Visit visit) {
    ByteReader reader(frame);
    reader.skip(isFirst ? 1 : 0);
    while (true) {
        const std::size_t start = reader.position();
        ByteReader header(reader.bytes(patchHeaderBytes));
        if (header.u16() == 0) {
            return;
        }
        header.skip(2);
        const std::size_t offset = header.u16();
        const std::size_t length = header.u16();
        if (offset + length > screenBytes) {
            ByteReader::failAt(start, fmt::format("a patch of {} pixels at {} runs off the screen", length, offset));
        }
        visit(offset, reader.bytes(length));
    }
}

void writePatchHeader(ByteWriter& writer, bool more, std::size_t offset, std::size_t length) {
    for (const std::size_t field : {std::size_t{more}, std::size_t{0}, offset, length}) {
        writer.int16(static_cast<std::int64_t>(field));
    }
}

void writePatches(ByteWriter& writer, ByteView before, ByteView after) {
    for (std::size_t start = 0; start < screenBytes; ++start) {
        if (before[start] == after[start]) {
            continue;
        }
        // Repeating a few unchanged pixels is cheaper than another header.
        std::size_t end = start + 1;
        for (std::size_t next = end; next < screenBytes && next - end <= patchHeaderBytes; ++next) {
            if (before[next] != after[next]) {
                end = next + 1;
            }
        }
        writePatchHeader(writer, true, start, end - start);
        writer.bytes(after.subspan(start, end - start));
        start = end;
    }
    writePatchHeader(writer, false, 0, 0);
}

std::uint8_t commonestColour(ByteView pixels) {
    std::array<int, 256> counts{};
    for (const std::uint8_t colour : pixels) {
        ++counts[colour];
    }
    return static_cast<std::uint8_t>(std::ranges::max_element(counts) - counts.begin());
}

/// `before` is null for the first frame.
Bytes encodeFrame(const Picture* before, const Picture& after) {
    ByteWriter writer;
    if (before) {
        writePatches(writer, before->pixels, after.pixels);
    } else {
        const std::uint8_t fill = commonestColour(after.pixels);
        writer.int8(fill);
        writePatches(writer, Bytes(screenBytes, fill), after.pixels);
    }
    return writer.take();
}

bool leadsTo(ByteView frame, const Picture* before, const Picture& after) {
    Picture screen = before ? *before : Picture{};
    try {
        drawCutsceneFrame(screen, frame, before == nullptr);
    } catch (const Error&) {
        return false;
    }
    return screen.pixels == after.pixels;
}

} // namespace

void checkCutsceneFrame(ByteView frame, bool isFirst) {
    forEachPatch(frame, isFirst, [](std::size_t, ByteView) {});
}

void drawCutsceneFrame(Picture& screen, ByteView frame, bool isFirst) {
    checkCutsceneFrame(frame, isFirst);
    if (isFirst || screen.pixels.size() != screenBytes) {
        screen = Picture::blank(PictureKind::Block, cutsceneWidth, cutsceneHeight);
    }
    if (isFirst) {
        std::ranges::fill(screen.pixels, frame.front());
    }
    forEachPatch(frame, isFirst, [&](std::size_t offset, ByteView pixels) {
        std::ranges::copy(pixels, screen.pixels.data() + offset);
    });
}

std::vector<Picture> decodeCutscene(std::span<const ByteView> frames) {
    if (frames.size() > maxCutsceneFrames) {
        throw Error(fmt::format("the cutscene has {} frames, past the limit of {}", frames.size(), maxCutsceneFrames));
    }
    std::vector<Picture> screens;
    Picture screen;
    for (const ByteView frame : frames) {
        within(fmt::format("frame {}", screens.size()), [&] { drawCutsceneFrame(screen, frame, screens.empty()); });
        screens.push_back(screen);
    }
    return screens;
}

std::vector<Bytes> encodeCutscene(std::span<const Picture> screens, std::span<const ByteView> original) {
    std::vector<Bytes> frames;
    const Picture* before = nullptr;
    for (const Picture& screen : screens) {
        const std::size_t number = frames.size();
        if (screen.width != cutsceneWidth || screen.pixels.size() != screenBytes) {
            throw Error(fmt::format("frame {}", number), fmt::format("it is {}x{} pixels, not {}x{}", screen.width,
                                                                     screen.height, cutsceneWidth, cutsceneHeight));
        }
        if (number < original.size() && leadsTo(original[number], before, screen)) {
            frames.emplace_back(original[number].begin(), original[number].end());
        } else {
            frames.push_back(encodeFrame(before, screen));
        }
        before = &screen;
    }
    return frames;
}

} // namespace raptor
