#include "widgets/shared/ReviewPictures.h"

#include "core/base/Error.h"
#include "core/format/Cutscene.h"
#include "core/format/Text.h"
#include "core/project/Bank.h"
#include "core/project/FrameRun.h"
#include "core/project/ItemKind.h"
#include "core/render/FontSheet.h"
#include "core/render/MapPicture.h"
#include "core/render/MenuPainter.h"
#include "core/render/TextPreview.h"
#include "widgets/document/Artwork.h"
#include "widgets/document/Place.h"
#include "widgets/kit/Layouts.h"

namespace raptor {
namespace {

/// The rows that show the most of a change.
QRect busiestStretch(const CellSet& changed, std::optional<ValueRange> within) {
    constexpr int rows = 7;
    const ValueRange range = within.value_or(ValueRange{0, mapRows - 1});
    const auto countFrom = [&](int row) {
        return (changed & CellSet::of(CellRect{0, row, mapColumns, rows - 2})).count();
    };
    int best = range.min;
    for (const CellPos cell : changed.cells()) {
        if (cell.row >= range.min && cell.row <= range.max &&
            (countFrom(cell.row) > countFrom(best) || countFrom(best) == 0)) {
            best = cell.row;
        }
    }
    return {0, std::clamp(best - 1, 0, mapRows - rows) * tileSize, mapColumns * tileSize, rows * tileSize};
}

/// Null if it has no look.
QImage pictureOfSubject(const Project& project, const ReviewSubject& subject) {
    std::optional<ItemId> id = findItem(project, subject.key);
    if (subject.type) {
        const EnemyType* type = Bank(project, subject.type->bank).type(subject.type->type);
        id = type ? project.locate(type->iname.text()) : std::nullopt;
    }
    if (!id) {
        return {};
    }
    const Item& item = *project.item(*id);
    if (item.level()) {
        return imageOf(renderMap(project, *item.level()), gamePalette(project));
    }
    try {
        switch (kindOf(project, *id)) {
        case ItemKind::Palette: return swatchesOf(decodePalette(item.bytes()));
        case ItemKind::CutsceneFrame: {
            const FrameRun run = cutsceneOf(project, *id);
            return imageOf(decodeCutscene(framesOf(project, run)).at(run.frameOf(*id)), paletteOf(project, *id));
        }
        case ItemKind::Menu: return imageOf(drawMenu(project, decodeMenu(item.bytes())), gamePalette(project));
        case ItemKind::Font: return imageOf(fontSheet(decodeFont(item.bytes())), gamePalette(project));
        case ItemKind::Text:
            return imageOf(previewText(project, textFromItem(item.bytes()), textPageOf(project, *id)).picture,
                           gamePalette(project));
        default: return imageOf(decodePicture(item.bytes()), paletteOf(project, *id));
        }
    } catch (const Error&) {
        return {};
    }
}

} // namespace

ReviewPictures::ReviewPictures(const ReviewView& view, const QString& beforeTitle, const QString& afterTitle) {
    QBoxLayout* both = row({});
    for (const auto& [picture, title] : {std::pair(before_, beforeTitle), std::pair(after_, afterTitle)}) {
        picture->setAccessibleName(title);
        picture->setEmptyText(tr("No picture"));
        both->addLayout(column({panelHead(title), {picture, 1}}, 0, 0), 1);
    }
    setLayout(both);
    connect(&view, &QTreeWidget::currentItemChanged, this, [this, &view] {
        const std::optional<ReviewPart> part = view.currentPart();
        const auto [before, after] =
            part ? subjectsOf(view.review(), *part) : decltype(subjectsOf(view.review(), {}))();
        compare(view.review().base(), before, view.review().edited(), after);
    });
}

void ReviewPictures::compare(const Project& base, const std::optional<ReviewSubject>& before, const Project& edited,
                             const std::optional<ReviewSubject>& after) {
    QImage oldImage = before ? pictureOfSubject(base, *before) : QImage();
    QImage newImage = after ? pictureOfSubject(edited, *after) : QImage();
    const Level* oldLevel = before && before->key.distance == 0 ? base.level(before->key.anchor) : nullptr;
    const Level* newLevel = after && after->key.distance == 0 ? edited.level(after->key.anchor) : nullptr;
    if (oldLevel || newLevel) {
        const QRect stretch = busiestStretch(oldLevel && newLevel ? changedCells(*oldLevel, *newLevel) : CellSet(),
                                             (after ? after : before)->rows);
        oldImage = oldLevel ? oldImage.copy(stretch) : oldImage;
        newImage = newLevel ? newImage.copy(stretch) : newImage;
    }
    before_->setImage(oldImage);
    after_->setImage(newImage);
}

} // namespace raptor
