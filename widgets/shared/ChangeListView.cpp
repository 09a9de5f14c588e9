#include "widgets/shared/ChangeListView.h"

#include "core/format/Cutscene.h"
#include "core/format/Text.h"
#include "core/project/FrameRun.h"
#include "core/project/ItemKind.h"
#include "core/render/MapPicture.h"
#include "core/render/TextPreview.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/EmptyState.h"

namespace raptor {
namespace {

QImage swatchesOf(const Palette& palette) {
    constexpr int side = 16;
    QImage image(side, side, QImage::Format_RGB32);
    for (int index = 0; index < countOf(palette); ++index) {
        image.setPixel(index % side, index / side, palette[index].argb());
    }
    return image.scaled(image.size() * side);
}

} // namespace

ChangeListView::ChangeListView(const QString& emptyText, QWidget* parent) : QListWidget(parent) {
    setAccessibleName(tr("Changes"));
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addEmptyState(this, emptyText);
}

void ChangeListView::compare(const Project& before, const Project& after) {
    std::vector<ChangeNote> notes = describeChanges(before, after);
    const bool isSame = std::ranges::equal(notes, notes_, {}, &ChangeNote::text, &ChangeNote::text);
    if (!isSame) {
        clear();
    }
    notes_ = std::move(notes);
    for (int row = count(); row < countOf(notes_); ++row) {
        auto* entry = new QListWidgetItem(toQString(notes_[row].text), this);
        entry->setToolTip(plainToolTip(entry->text()));
        entry->setSizeHint({0, fontMetrics().height() + 8});
    }
}

std::vector<ChangeNote> ChangeListView::selectedNotes() const {
    std::vector<ChangeNote> chosen;
    for (int row = 0; row < count(); ++row) {
        if (item(row)->isSelected()) {
            chosen.push_back(notes_[row]);
        }
    }
    return chosen;
}

QImage pictureOfChange(const Project& project, const ChangeNote& note) {
    std::optional<ItemId> id = findItem(project, note.key);
    if (note.type) {
        const EnemyType* type = Bank(project, note.type->bank).type(note.type->type);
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
        case ItemKind::Text:
            return imageOf(previewText(project, textFromItem(item.bytes()), textPageOf(project, *id)).picture,
                           gamePalette(project));
        default: return imageOf(decodePicture(item.bytes()), paletteOf(project, *id));
        }
    } catch (const Error&) {
        return {};
    }
}

} // namespace raptor
