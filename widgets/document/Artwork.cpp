#include "widgets/document/Artwork.h"

#include "core/format/Error.h"

#include <cstring>

namespace raptor {

QList<QRgb> colourTableOf(const Palette& palette) {
    QList<QRgb> table;
    table.reserve(countOf(palette));
    for (const Colour& colour : palette) {
        table.append(colour.argb());
    }
    return table;
}

QImage imageOf(const Picture& picture, const Palette& palette) {
    QImage image(picture.width, picture.height, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < image.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            const std::size_t index = picture.indexOf(x, y);
            line[x] = picture.opaque[index] != 0 ? palette[picture.pixels[index]].argb() : 0;
        }
    }
    return image;
}

Artwork::Artwork(const Document& document, QObject* parent)
    : QObject(parent), document_(document), palette_(gamePalette(document.project())) {
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (!change.others) {
            return;
        }
        if (const Palette palette = gamePalette(change.after); palette != palette_) {
            palette_ = palette;
            entries_.clear();
        }
        for (const ItemChange& item : change.items) {
            entries_.erase(item.before.get());
        }
        emit changed();
    });
}

Artwork::Entry& Artwork::entryOf(std::optional<ItemId> id) const {
    const Item* item = id ? document_.project().item(*id) : nullptr;
    const auto [found, isNew] = entries_.try_emplace(item);
    Entry& entry = found->second;
    if (isNew && item) {
        entry.item = document_.project().sharedItem(*id);
        try {
            entry.image = imageOf(decodePicture(item->bytes()), palette_);
        } catch (const Error&) {
            // Views draw a placeholder, and the checker says what is wrong.
        }
    }
    return entry;
}

std::optional<ItemId> Artwork::idOf(Cell cell) const {
    const Bank* bank = document_.banks().at(cell.bank);
    return bank ? bank->tileId(cell.tile) : std::nullopt;
}

QImage Artwork::picture(ItemId id) const {
    return entryOf(id).image;
}

QImage Artwork::tile(Cell cell) const {
    return entryOf(idOf(cell)).image;
}

QImage Artwork::enemy(TypeRef type, int frame) const {
    const EnemyType* record = document_.banks().type(type);
    const std::optional<ItemId> first = record ? document_.project().locate(record->iname.text()) : std::nullopt;
    return first && frame >= 0 && frame <= int16Range.max ? picture(*first + frame) : QImage();
}

QImage Artwork::overview(const Level& level) const {
    QImage result(mapColumns * overviewTile, mapRows * overviewTile, QImage::Format_RGB32);
    result.fill(Qt::black);
    for (int row = 0; row < mapRows; ++row) {
        for (int column = 0; column < mapColumns; ++column) {
            Entry& entry = entryOf(idOf(level.at({column, row})));
            if (entry.image.isNull()) {
                continue;
            }
            if (entry.small.isNull()) {
                entry.small =
                    entry.image.scaled(overviewTile, overviewTile, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                        .convertToFormat(QImage::Format_RGB32);
            }
            constexpr std::size_t lineBytes = overviewTile * sizeof(QRgb);
            for (int y = 0; y < overviewTile; ++y) {
                std::memcpy(result.scanLine(row * overviewTile + y) + column * lineBytes, entry.small.constScanLine(y),
                            lineBytes);
            }
        }
    }
    return result;
}

} // namespace raptor
