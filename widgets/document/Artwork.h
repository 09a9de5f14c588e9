#pragma once

#include "core/format/Picture.h"
#include "core/sim/Gear.h"
#include "widgets/document/Document.h"

#include <QImage>

#include <unordered_map>

namespace raptor {

QList<QRgb> colourTableOf(const Palette& palette);
/// The colours as 16×16 squares of 16 pixels.
QImage swatchesOf(const Palette& palette);
/// Opaque or premultiplied, so that it draws fast. It takes the memory of `spare`, if that fits.
QImage imageOf(const Picture& picture, const Palette& palette, QImage spare = {});

/// The document's pictures as images, decoded on first use. Whatever is missing or damaged gives a null image.
class Artwork : public QObject {
    Q_OBJECT

public:
    /// The side of a tile in an overview.
    static constexpr int overviewTile = 4;

    explicit Artwork(const Document& document, QObject* parent = nullptr);

    const Palette& palette() const { return palette_; }

    QImage picture(ItemId id) const;
    QImage tile(Cell cell) const;
    QImage enemy(TypeRef type, int frame = 0) const;
    QImage pickup(Gear gear) const;
    /// The whole level at an eighth of its size.
    QImage overview(const Level& level) const;

signals:
    /// A picture or the palette is another one.
    void changed();

private:
    using Miniature = std::array<QRgb, std::size_t{overviewTile} * overviewTile>;

    struct Entry {
        /// Holds the item, so that its address is not reused while it is a key.
        ItemPtr item;
        std::optional<QImage> image;
    };

    Entry& entryOf(std::optional<ItemId> id) const;
    const QImage& imageIn(Entry& entry) const;
    Miniature shrink(Cell cell) const;
    const Miniature& miniatureOf(Cell cell) const;
    std::optional<ItemId> idOf(Cell cell) const;

    const Document& document_;
    Palette palette_;
    QList<QRgb> colours_;
    mutable std::unordered_map<const Item*, Entry> entries_;
    /// By bank and tile.
    mutable std::array<std::vector<std::optional<Miniature>>, bankCount> miniatures_;
};

} // namespace raptor
