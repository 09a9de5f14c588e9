#include "widgets/document/Artwork.h"

#include "core/base/Error.h"
#include "core/sim/BuiltInPictures.h"

#include <algorithm>
#include <cstring>

namespace raptor {

namespace {

QImage imageOf(const Picture& picture, const QList<QRgb>& colours, QImage image = {}) {
    const QSize size(picture.width, picture.height);
    const auto format = picture.kind == PictureKind::Block ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied;
    if (image.size() != size || image.format() != format) {
        image = QImage(size, format);
    }
    // Lines of 32-bit pixels have no padding.
    const std::span out(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / sizeof(QRgb));
    const ByteView pixels = picture.pixels;
    const ByteView opaque = picture.opaque;
    const QRgb* table = colours.data();
    for (std::size_t index = 0; index < out.size(); ++index) {
        out[index] = opaque[index] != 0 ? table[pixels[index]] : 0;
    }
    return image;
}

} // namespace

QImage swatchesOf(const Palette& palette) {
    constexpr int side = 16;
    QImage image(side, side, QImage::Format_RGB32);
    for (int index = 0; index < countOf(palette); ++index) {
        image.setPixel(index % side, index / side, palette[index].argb());
    }
    return image.scaled(image.size() * side);
}

QList<QRgb> colourTableOf(const Palette& palette) {
    QList<QRgb> table;
    table.reserve(countOf(palette));
    for (const Colour& colour : palette) {
        table.append(colour.argb());
    }
    return table;
}

QImage imageOf(const Picture& picture, const Palette& palette, QImage spare) {
    return imageOf(picture, colourTableOf(palette), std::move(spare));
}

Artwork::Artwork(const Document& document, QObject* parent)
    : QObject(parent), document_(document), palette_(gamePalette(document.project())),
      colours_(colourTableOf(palette_)) {
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.others || change.layout) {
            miniatures_ = {};
        }
        if (!change.others) {
            return;
        }
        if (const Palette palette = gamePalette(change.after); palette != palette_) {
            palette_ = palette;
            colours_ = colourTableOf(palette);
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
    if (isNew && item) {
        found->second.item = document_.project().sharedItem(*id);
    }
    return found->second;
}

const QImage& Artwork::imageIn(Entry& entry) const {
    if (!entry.image) {
        entry.image.emplace();
        try {
            entry.image = entry.item ? imageOf(decodePicture(entry.item->bytes()), colours_) : QImage();
        } catch (const Error&) {
            // Views draw a placeholder, and the checker says what is wrong.
        }
    }
    return *entry.image;
}

Artwork::Miniature Artwork::shrink(Cell cell) const {
    Miniature miniature;
    miniature.fill(qRgb(0, 0, 0));
    const Item* tile = document_.banks().tilePicture(cell);
    // Straight from the bytes, as the game takes a tile: a level has hundreds that are never seen at full size.
    if (!tile || tile->bytes().size() < PictureHeader::size + std::size_t{tileSize} * tileSize) {
        return miniature;
    }
    const ByteView pixels = tile->bytes().subspan(PictureHeader::size);
    constexpr int side = tileSize / overviewTile;
    constexpr int samples = 2 * side;
    for (int block = 0; block < countOf(miniature); ++block) {
        const int corner = block / overviewTile * side * tileSize + block % overviewTile * side;
        QRgb redAndBlue = 0;
        QRgb green = 0;
        // Two pixels of each line and of each column, which no dithering follows.
        for (int y = 0; y < side; ++y) {
            for (const int x : {3 * y % side, (3 * y + side / 2 + 1) % side}) {
                const QRgb colour = colours_.at(pixels[corner + y * tileSize + x]);
                redAndBlue += colour & 0xFF00FF;
                green += colour & 0xFF00;
            }
        }
        miniature[block] |= (redAndBlue / samples & 0xFF00FF) | (green / samples & 0xFF00);
    }
    return miniature;
}

const Artwork::Miniature& Artwork::miniatureOf(Cell cell) const {
    if (hasIndex(miniatures_, cell.bank) && hasIndex(miniatures_[cell.bank], cell.tile) &&
        miniatures_[cell.bank][cell.tile]) {
        return *miniatures_[cell.bank][cell.tile];
    }
    static const Miniature missing = shrink(Cell::of(-1, 0));
    if (!idOf(cell)) {
        return missing;
    }
    auto& ofBank = miniatures_[cell.bank];
    ofBank.resize(std::max<std::size_t>(ofBank.size(), cell.tile + 1));
    return ofBank[cell.tile].emplace(shrink(cell));
}

std::optional<ItemId> Artwork::idOf(Cell cell) const {
    const Bank* bank = document_.banks().at(cell.bank);
    return bank ? bank->tileId(cell.tile) : std::nullopt;
}

QImage Artwork::picture(ItemId id) const {
    return imageIn(entryOf(id));
}

QImage Artwork::tile(Cell cell) const {
    return imageIn(entryOf(idOf(cell)));
}

QImage Artwork::enemy(TypeRef type, int frame) const {
    const EnemyType* record = document_.banks().type(type);
    const std::optional<ItemId> first = record ? document_.project().locate(record->iname.text()) : std::nullopt;
    return first && frame >= 0 && frame <= int16Range.max ? picture(*first + frame) : QImage();
}

QImage Artwork::pickup(Gear gear) const {
    return picture(builtin::pickups.at(numberOf(gear)).first);
}

QImage Artwork::overview(const Level& level) const {
    constexpr int width = mapColumns * overviewTile;
    QImage result(width, mapRows * overviewTile, QImage::Format_RGB32);
    auto* pixels = reinterpret_cast<QRgb*>(result.bits());
    for (int index = 0; index < countOf(level.cells); ++index) {
        const Miniature& miniature = miniatureOf(level.cells[index]);
        const int corner = (index / mapColumns * width + index % mapColumns) * overviewTile;
        for (int y = 0; y < overviewTile; ++y) {
            std::memcpy(pixels + corner + y * width, &miniature[y * overviewTile], overviewTile * sizeof(QRgb));
        }
    }
    return result;
}

} // namespace raptor
