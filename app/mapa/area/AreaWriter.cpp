#include "app/mapa/area/AreaFile.h"
#include "app/mapa/area/UsualLayout.h"
#include "core/base/ByteWriter.h"

#include <algorithm>

namespace raptor::mapa {
namespace {

void writeFloats(ByteWriter& writer, std::span<const Float> floats) {
    for (const Float each : floats) {
        writer.int32(each.bits);
    }
}

void writeIndices(ByteWriter& writer, const IndexList& list) {
    writer.int32(std::ssize(list.indices));
    writer.bytes(list.indices);
    writer.bytes(ByteView(list.padding).first(paddingAfter(list.indices.size())));
}

Bytes encodeTable(const Surface& surface, TableKind kind) {
    ByteWriter writer(std::endian::big);
    if (kind == TableKind::Primitives) {
        writer.int32(std::ssize(surface.primitives));
        for (const Primitive& primitive : surface.primitives) {
            writer.int32(static_cast<int>(primitive.kind));
            writeIndices(writer, primitive.list);
        }
    } else {
        writer.int32(std::ssize(surface.borders));
        for (const IndexList& border : surface.borders) {
            writeIndices(writer, border);
        }
    }
    return writer.take();
}

/// Every table of an area, and where each starts among them.
class Tables {
public:
    explicit Tables(const Area& area) : starts_(area.surfaces.size()) {
        // The second round takes in the surfaces that the layout does not know.
        for (const std::vector<TablePlace>& places : {area.layout.tables, usualTables(area.surfaces.size())}) {
            for (const TablePlace& place : places) {
                if (hasIndex(starts_, place.surface) && !startOf(place)) {
                    startOf(place) = add(encodeTable(area.surfaces[place.surface], place.kind), place);
                }
            }
        }
    }

    ByteView bytes() const { return bytes_; }
    std::size_t start(int surface, TableKind kind) const { return starts_[surface][static_cast<int>(kind)].value(); }

private:
    std::optional<std::size_t>& startOf(const TablePlace& place) {
        return starts_[place.surface][static_cast<int>(place.kind)];
    }

    std::size_t add(ByteView table, const TablePlace& place) {
        bytes_.insert(bytes_.end(), place.gap.begin(), place.gap.end());
        // A table goes on sharing bytes only while they are still its own.
        std::size_t overlap = place.overlap <= bytes_.size() ? place.overlap : 0;
        const std::size_t common = std::min(overlap, table.size());
        if (std::ranges::equal(table.first(common), ByteView(bytes_).last(overlap).first(common))) {
            table = table.subspan(common);
        } else {
            overlap = 0;
        }
        const std::size_t start = bytes_.size() - overlap;
        bytes_.insert(bytes_.end(), table.begin(), table.end());
        return start;
    }

    Bytes bytes_;
    std::vector<std::array<std::optional<std::size_t>, 2>> starts_;
};

EnvironmentBlock environmentOf(const Area& area) {
    if (area.version != Version::Corruption) {
        return {};
    }
    const std::optional<EnvironmentBlock>& stored = area.layout.environment;
    return stored && variablesIn(*stored) == area.environment ? *stored : usualEnvironment(area.environment);
}

void writeHeader(ByteWriter& writer, const Area& area, const EnvironmentBlock& environment) {
    writer.int32(signature);
    writer.int32(static_cast<int>(area.version));
    writer.int32(area.type);
    writer.int32(area.visibility);
    writeFloats(writer, area.boundsMin);
    writeFloats(writer, area.boundsMax);
    if (area.version != Version::Prime) {
        writeFloats(writer, area.adjustment);
    }
    if (area.version == Version::Corruption) {
        writer.int32(area.unknown);
    }
    writer.int32(std::ssize(area.objects));
    writer.int32(std::ssize(area.vertices));
    writer.int32(std::ssize(area.surfaces));
    if (area.version == Version::Corruption) {
        writer.int32(environment.size);
        writer.int32(environment.count);
    }
}

void writeObject(ByteWriter& writer, const Object& object, Version version) {
    writer.int32(object.type);
    writer.int32(object.visibility);
    writer.int32(object.editorId);
    if (version == Version::Corruption) {
        writer.bytes(object.guid);
    }
    writer.int32(object.reserved[0]);
    for (const auto& row : object.transform) {
        writeFloats(writer, row);
    }
    for (const std::uint32_t word : std::span(object.reserved).subspan(1)) {
        writer.int32(word);
    }
}

} // namespace

Bytes encodeArea(const Area& area) {
    ByteWriter writer(std::endian::big);
    const EnvironmentBlock environment = environmentOf(area);
    writeHeader(writer, area, environment);
    const std::size_t headerEnd = writer.size();
    writer.bytes(environment.bytes);
    for (const Object& object : area.objects) {
        writeObject(writer, object, area.version);
    }
    for (const Point& vertex : area.vertices) {
        writeFloats(writer, vertex);
    }
    const Tables tables(area);
    const std::size_t tablesOffset = writer.size() + area.surfaces.size() * surfaceHeaderBytes - headerEnd;
    for (int surface = 0; surface < countOf(area.surfaces); ++surface) {
        writeFloats(writer, area.surfaces[surface].normal);
        writeFloats(writer, area.surfaces[surface].centre);
        for (const TableKind kind : {TableKind::Primitives, TableKind::Borders}) {
            writer.int32(static_cast<std::int64_t>(tablesOffset + tables.start(surface, kind)));
        }
    }
    writer.bytes(tables.bytes());
    writer.bytes(area.layout.ending.value_or(usualEnding(writer.size())));
    return writer.take();
}

} // namespace raptor::mapa
