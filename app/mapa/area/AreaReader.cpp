#include "app/mapa/area/AreaFile.h"
#include "app/mapa/area/UsualLayout.h"
#include "app/mapa/area/Vocabulary.h"
#include "core/base/ByteReader.h"
#include "core/base/Error.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor::mapa {
namespace {

/// Surfaces may share tables, so without a bound a small file could unfold into gigabytes.
constexpr std::size_t mostSharedBytes = std::size_t{4} << 20;

struct TableExtent {
    TablePlace place;
    std::size_t start = 0;
    std::size_t end = 0;
};

class AreaReader {
public:
    explicit AreaReader(ByteView file) : file_(file), reader_(file, std::endian::big) {}

    Area read() {
        readSignature();
        within("header", [&] { readHeader(); });
        within("environment variables", [&] { readEnvironment(); });
        readList("objects", objectCount_, isCorruption() ? 96 : 80, area_.objects, [&] { return readObject(); });
        readList("vertices", vertexCount_, 12, area_.vertices, [&] { return readFloats<3>(); });
        tablesStart_ = reader_.position() + surfaceCount_ * surfaceHeaderBytes;
        readList("surfaces", surfaceCount_, surfaceHeaderBytes, area_.surfaces, [&] { return readSurfaceHeader(); });
        for (TableExtent& table : tables_) {
            const std::string_view kind = table.place.kind == TableKind::Primitives ? "primitive" : "border";
            within(fmt::format("surface {}: {} table", table.place.surface, kind), [&] { readTable(table); });
        }
        noteLayout();
        return std::move(area_);
    }

private:
    bool isCorruption() const { return area_.version == Version::Corruption; }

    template <std::size_t Count>
    std::array<Float, Count> readFloats() {
        std::array<Float, Count> floats;
        std::ranges::generate(floats, [&] { return Float{reader_.u32()}; });
        return floats;
    }

    template <typename Element, typename Read>
    void readList(std::string_view what, std::size_t count, std::size_t leastBytes, std::vector<Element>& list,
                  Read readOne) {
        if (count > reader_.remaining() / leastBytes) {
            reader_.fail(fmt::format("the file is truncated: {} {} do not fit in the {} bytes that are left", count,
                                     what, reader_.remaining()));
        }
        list.reserve(count);
        std::generate_n(std::back_inserter(list), count, readOne);
    }

    void readSignature() {
        if (file_.empty()) {
            throw Error("the file is empty");
        }
        if (const std::uint32_t found = reader_.u32(); found != signature) {
            ByteReader::failAt(
                0, fmt::format("this is not a MAPA file: its signature is 0x{:08X}, not 0x{:08X}", found, signature));
        }
    }

    void readHeader() {
        const std::uint32_t number = reader_.u32();
        area_.version = within("byte 4", [&] { return versionOf(number); });
        area_.type = reader_.u32();
        area_.visibility = reader_.u32();
        area_.boundsMin = readFloats<3>();
        area_.boundsMax = readFloats<3>();
        area_.adjustment = area_.version == Version::Prime ? Point{} : readFloats<3>();
        area_.unknown = isCorruption() ? reader_.u32() : 0;
        objectCount_ = reader_.u32();
        vertexCount_ = reader_.u32();
        surfaceCount_ = reader_.u32();
        if (isCorruption()) {
            environment_.size = reader_.u32();
            environment_.count = reader_.u32();
        }
        headerEnd_ = reader_.position();
    }

    void readEnvironment() {
        reader_.skip(environment_.size);
        reader_.skip(paddingAfter(environment_.size));
        environment_.bytes = bytesBetween(headerEnd_, reader_.position());
        std::optional<std::vector<std::string>> variables = variablesIn(environment_);
        if (!variables) {
            ByteReader::failAt(headerEnd_, fmt::format("their {} bytes do not hold {} strings", environment_.size,
                                                       environment_.count));
        }
        area_.environment = std::move(*variables);
        if (environment_ != usualEnvironment(area_.environment)) {
            area_.layout.environment = std::move(environment_);
        }
    }

    Object readObject() {
        Object object{.type = reader_.u32(), .visibility = reader_.u32(), .editorId = reader_.u32()};
        if (isCorruption()) {
            std::ranges::copy(reader_.bytes(object.guid.size()), object.guid.begin());
        }
        object.reserved[0] = reader_.u32();
        std::ranges::generate(object.transform, [&] { return readFloats<4>(); });
        std::generate(object.reserved.begin() + 1, object.reserved.end(), [&] { return reader_.u32(); });
        return object;
    }

    Surface readSurfaceHeader() {
        const int number = countOf(area_.surfaces);
        Surface surface{.normal = readFloats<3>(), .centre = readFloats<3>()};
        for (const TableKind kind : {TableKind::Primitives, TableKind::Borders}) {
            const std::size_t field = reader_.position();
            const std::uint32_t offset = reader_.u32();
            if (offset < tablesStart_ - headerEnd_ || offset >= file_.size() - headerEnd_) {
                throw Error(fmt::format("surface {}: byte {}", number, field),
                            fmt::format("table offset {} is out of range: it points {}", offset,
                                        offset < tablesStart_ - headerEnd_
                                            ? "before the end of the surface headers"
                                            : "past the end of the file, which may be truncated"));
            }
            tables_.push_back({.place = {number, kind}, .start = headerEnd_ + offset});
        }
        return surface;
    }

    IndexList readIndices() {
        const ByteView indices = reader_.bytes(reader_.u32());
        const auto bad = std::ranges::find_if(indices, [&](std::uint8_t index) { return index >= vertexCount_; });
        if (bad != indices.end()) {
            ByteReader::failAt(reader_.position() - (indices.end() - bad),
                               fmt::format("index {} is out of range: there are {} vertices", *bad, vertexCount_));
        }
        IndexList list{Bytes(indices.begin(), indices.end())};
        std::ranges::copy(reader_.bytes(paddingAfter(indices.size())), list.padding.begin());
        return list;
    }

    Primitive readPrimitive() {
        const std::uint32_t code = reader_.u32();
        const auto kind = std::ranges::find_if(
            primitiveNames, [&](const PrimitiveName& each) { return static_cast<std::uint32_t>(each.kind) == code; });
        if (kind == primitiveNames.end()) {
            ByteReader::failAt(reader_.position() - 4, fmt::format("0x{:X} is no kind of primitive", code));
        }
        return {kind->kind, readIndices()};
    }

    void readTable(TableExtent& table) {
        Surface& surface = area_.surfaces[table.place.surface];
        reader_.seek(table.start);
        const std::uint32_t count = reader_.u32();
        if (table.place.kind == TableKind::Primitives) {
            readList("primitives", count, 8, surface.primitives, [&] { return readPrimitive(); });
        } else {
            readList("borders", count, 4, surface.borders, [&] { return readIndices(); });
        }
        table.end = reader_.position();
        tableBytes_ += table.end - table.start;
        if (tableBytes_ > file_.size() + mostSharedBytes) {
            ByteReader::failAt(table.start, fmt::format("the surfaces share more than the limit of {} MiB of tables",
                                                        mostSharedBytes >> 20));
        }
    }

    Bytes bytesBetween(std::size_t start, std::size_t end) const { return {file_.data() + start, file_.data() + end}; }

    void noteLayout() {
        std::ranges::stable_sort(tables_, {}, &TableExtent::start);
        std::vector<TablePlace> places;
        std::size_t end = tablesStart_;
        for (TableExtent& table : tables_) {
            if (table.start < end) {
                table.place.overlap = static_cast<std::uint32_t>(end - table.start);
            } else {
                table.place.gap = bytesBetween(end, table.start);
            }
            places.push_back(std::move(table.place));
            end = std::max(end, table.end);
        }
        if (places != usualTables(surfaceCount_)) {
            area_.layout.tables = std::move(places);
        }
        if (Bytes ending = bytesBetween(end, file_.size()); ending != usualEnding(end)) {
            area_.layout.ending = std::move(ending);
        }
    }

    ByteView file_;
    ByteReader reader_;
    Area area_;
    std::size_t objectCount_ = 0;
    std::size_t vertexCount_ = 0;
    std::size_t surfaceCount_ = 0;
    EnvironmentBlock environment_;
    std::size_t headerEnd_ = 0;
    std::size_t tablesStart_ = 0;
    std::size_t tableBytes_ = 0;
    std::vector<TableExtent> tables_;
};

} // namespace

Area decodeArea(ByteView file) {
    return AreaReader(file).read();
}

} // namespace raptor::mapa
