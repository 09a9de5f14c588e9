#include "core/format/Picture.h"

#include "core/base/ByteReader.h"
#include "core/base/ByteWriter.h"
#include "core/base/Limits.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

constexpr int screenPitch = 320;
constexpr std::size_t widthOffset = 12;

void drawRuns(Picture& picture, const std::vector<SpriteRun>& runs) {
    for (const SpriteRun& run : runs) {
        if (run.y < 0 || run.y >= picture.height) {
            continue;
        }
        const int last = std::min(picture.width, run.x + countOf(run.pixels));
        for (int x = std::max(run.x, 0); x < last; ++x) {
            picture.set(x, run.y, run.pixels[x - run.x]);
        }
    }
}

std::vector<SpriteRun> runsOf(const Picture& picture) {
    std::vector<SpriteRun> runs;
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            const int start = x;
            while (x < picture.width && picture.opaque[picture.indexOf(x, y)] != 0) {
                ++x;
            }
            if (x > start) {
                runs.push_back({start, y, ByteView(picture.pixels).subspan(picture.indexOf(start, y), x - start)});
            }
        }
    }
    return runs;
}

void writeWords(ByteWriter& writer, std::initializer_list<int> words) {
    for (const int word : words) {
        writer.int32(word);
    }
}

} // namespace

Picture Picture::blank(PictureKind kind, int width, int height) {
    const std::size_t area = static_cast<std::size_t>(width) * height;
    return {kind, width, height, Bytes(area), Bytes(area, kind == PictureKind::Block ? 1 : 0)};
}

std::optional<PictureHeader> peekPictureHeader(ByteView data) {
    if (data.size() < PictureHeader::size) {
        return std::nullopt;
    }
    ByteReader reader(data);
    PictureHeader header;
    header.format = reader.i32();
    reader.seek(widthOffset);
    header.width = reader.i32();
    header.height = reader.i32();
    return header;
}

std::vector<SpriteRun> readSpriteRuns(ByteView data) {
    ByteReader reader(data);
    reader.skip(PictureHeader::size);
    std::vector<SpriteRun> runs;
    while (true) {
        const std::size_t start = reader.position();
        const std::int32_t x = reader.i32();
        const std::int32_t y = reader.i32();
        const std::int32_t offset = reader.i32();
        const std::int32_t length = reader.i32();
        if (offset == -1) {
            return runs;
        }
        const auto isSane = [](int value) { return value >= -limits::imageSide && value <= limits::imageSide; };
        if (length < 0 || !isSane(length) || !isSane(x) || !isSane(y)) {
            ByteReader::failAt(start, fmt::format("a sprite cannot have a run of {} pixels at {}, {}", length, x, y));
        }
        runs.push_back({x, y, reader.bytes(length)});
    }
}

Picture decodePicture(ByteView data) {
    const std::optional<PictureHeader> header = peekPictureHeader(data);
    if (!header) {
        ByteReader::failAt(data.size(), "the data is too short for a picture");
    }
    const auto [format, width, height] = *header;
    if (format != 0 && format != 1) {
        ByteReader::failAt(0, fmt::format("picture type {} is neither a sprite (0) nor a block (1)", format));
    }
    if (std::min(width, height) < 0 || std::max(width, height) > limits::imageSide) {
        ByteReader::failAt(widthOffset, fmt::format("a picture cannot be {} by {} pixels", width, height));
    }
    if (format == 0) {
        const std::vector<SpriteRun> runs = readSpriteRuns(data);
        Picture picture = Picture::blank(PictureKind::Sprite, width, height);
        drawRuns(picture, runs);
        return picture;
    }
    ByteReader reader(data);
    reader.skip(PictureHeader::size);
    const ByteView pixels = reader.bytes(static_cast<std::size_t>(width) * height);
    return {PictureKind::Block, width, height, Bytes(pixels.begin(), pixels.end()), Bytes(pixels.size(), 1)};
}

Bytes encodePicture(const Picture& picture) {
    ByteWriter writer;
    if (picture.kind == PictureKind::Block) {
        writeWords(writer, {1, 1, 0, picture.width, picture.height});
        writer.bytes(picture.pixels);
        return writer.take();
    }
    const std::vector<SpriteRun> runs = runsOf(picture);
    const int firstRow = runs.empty() ? 0 : runs.front().y;
    const int usedRows = runs.empty() ? 0 : runs.back().y - firstRow + 1;
    writeWords(writer, {0, firstRow, usedRows, picture.width, picture.height});
    for (const SpriteRun& run : runs) {
        writeWords(writer, {run.x, run.y, run.y * screenPitch + run.x, countOf(run.pixels)});
        writer.bytes(run.pixels);
    }
    writeWords(writer, {0, 0, -1, -1});
    return writer.take();
}

} // namespace raptor
