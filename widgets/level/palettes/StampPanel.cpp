#include "widgets/level/palettes/StampPanel.h"

#include "widgets/document/Wording.h"
#include "widgets/kit/EmptyState.h"
#include "widgets/kit/Icons.h"
#include "widgets/kit/Layouts.h"
#include "widgets/level/tools/ActorSprites.h"

#include <QGuiApplication>
#include <QPainter>
#include <QToolButton>

namespace raptor {

QImage imageOfClip(const Artwork& artwork, const Clip& clip) {
    const CellRect bounds = clip.bounds();
    QImage image(QSize(std::min(bounds.width, mapColumns), std::min(bounds.height, mapRows)) * tileSize,
                 QImage::Format_ARGB32_Premultiplied);
    if (image.isNull()) {
        return image;
    }
    image.fill(Qt::transparent);
    QPainter painter(&image);
    for (const CellPos pos : clip.pattern.footprint({}).cells()) {
        painter.drawImage(QPoint(pos.column, pos.row) * tileSize, artwork.tile(*clip.pattern.at(pos.column, pos.row)));
    }
    for (const SpawnGroup& group : clip.groups) {
        for (const Actor& actor : group.actors) {
            const ActorSprite sprite = spriteOf(artwork, actor);
            painter.drawImage(sprite.box.topLeft(), sprite.image);
        }
    }
    return image;
}

StampPanel::StampPanel(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), listing_(this, [this] { list(); }) {
    list_->setAccessibleName(tr("Stamps"));
    list_->setIconSize({56, 56});
    list_->setVerticalScrollMode(QListView::ScrollPerPixel);
    addEmptyState(list_, tr("Select tiles or actors and press Ctrl+T to keep them as a stamp. Ctrl+1 to Ctrl+9 fill a "
                            "slot, and 1 to 9 take it up again."));
    QBoxLayout* buttons = row({actionButton(session.services.actions[Command::SaveStamp]), Stretch()}, gap / 2, 0);
    for (const auto& [text, work] :
         {std::pair(tr("Rename"), &StampPanel::rename), std::pair(tr("Slot"), &StampPanel::assignSlot),
          std::pair(tr("Remove"), &StampPanel::remove)}) {
        auto* button = new QToolButton;
        button->setText(text);
        button->setEnabled(false);
        buttons->addWidget(button);
        connect(button, &QToolButton::clicked, this, work);
        connect(list_, &QListWidget::currentRowChanged, button, [button](int row) { button->setEnabled(row >= 0); });
    }
    setLayout(column({buttons, list_}, 0, 0));

    const auto takeCurrent = [this] { take(*current()); };
    connect(list_, &QListWidget::clicked, this, takeCurrent);
    connect(list_, &QListWidget::activated, this, takeCurrent);
    connect(&session.artwork, &Artwork::changed, &listing_, &Deferred::request);
    connect(&session.selection, &Selection::brushChanged, this, [this] {
        // A stamp made from art arrives as the brush.
        if (!isVisible()) {
            listing_.request();
        }
    });
    // Another editor may have added one.
    connect(qApp, &QGuiApplication::applicationStateChanged, &listing_, &Deferred::request);
}

QString StampPanel::folder() const {
    return session_.services.stampFolder();
}

const Stamp* StampPanel::current() const {
    return hasIndex(stamps_, list_->currentRow()) ? &stamps_[list_->currentRow()] : nullptr;
}

void StampPanel::list() {
    const QString chosen = current() ? current()->path : QString();
    StampFolder found = readStamps(folder());
    list_->clear();
    stamps_ = std::move(found.stamps);
    for (const Stamp& stamp : stamps_) {
        const qsizetype tiles = countOf(stamp.clip.pattern.tiles());
        QStringList parts{counted(tiles, tr("%1 tile"), tr("%1 tiles")), actorCountText(stamp.clip.actorCount())};
        if (stamp.slot != 0) {
            parts.prepend(tr("Key %1").arg(stamp.slot));
        }
        auto* item = new QListWidgetItem(pictureIcon(imageOfClip(session_.artwork, stamp.clip)),
                                         stamp.name + u'\n' + parts.join(" · "), list_);
        if (stamp.path == chosen) {
            list_->setCurrentItem(item);
        }
    }
    if (!found.errors.empty()) {
        session_.services.actions.announce(toQString(found.errors.front()));
    }
}

void StampPanel::save(const Clip& clip, int slot) {
    const std::vector<Stamp> others = readStamps(folder()).stamps;
    Stamp stamp{tr("Stamp %1").arg(slot), slot, clip, {}};
    if (slot == 0) {
        const auto name = session_.services.prompter.askText(tr("Save as Stamp"), tr("Name"), tr("Stamp"));
        if (!name) {
            return;
        }
        stamp.name = *name;
        // A named stamp takes the first free slot, so that it is at hand at once.
        for (int free = 1; slot == 0 && free <= stampSlots; ++free) {
            slot = std::ranges::count(others, free, &Stamp::slot) == 0 ? free : 0;
        }
    } else if (const auto same = std::ranges::find(others, clip, &Stamp::clip); same != others.end()) {
        stamp = *same;
    }
    stamp.slot = slot;
    change([&] {
        writeStamp(folder(), stamp);
        session_.services.actions.announce(slot == 0 ? tr("Saved the stamp")
                                                     : tr("Saved the stamp on key %1").arg(slot));
    });
}

void StampPanel::recall(int slot) {
    const std::vector<Stamp> stamps = readStamps(folder()).stamps;
    if (const auto found = std::ranges::find(stamps, slot, &Stamp::slot); found != stamps.end()) {
        take(*found);
    } else {
        session_.services.actions.announce(
            tr("Slot %1 is empty. Ctrl+%1 fills it with the selection or the brush.").arg(slot));
    }
}

void StampPanel::take(const Stamp& stamp) {
    try {
        validateClip(stamp.clip, session_.project());
    } catch (const Error& error) {
        session_.services.prompter.showError(tr("The stamp does not fit this game"), QString::fromUtf8(error.what()));
        return;
    }
    session_.selection.setCells({});
    if (stamp.clip.pattern.isEmpty()) {
        session_.selection.setEncounter(stamp.clip);
        session_.selection.setTool(ToolId::PlaceActor);
        return;
    }
    session_.selection.setRandomMix(false);
    session_.selection.setBrush(stamp.clip);
    session_.selection.setTool(ToolId::Brush);
}

void StampPanel::change(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        session_.services.prompter.showError(tr("Stamps"), QString::fromUtf8(error.what()));
    }
    list();
    emit session_.selection.stampsChanged();
}

void StampPanel::rename() {
    Stamp stamp = *current();
    if (const auto name = session_.services.prompter.askText(tr("Rename Stamp"), tr("Name"), stamp.name)) {
        stamp.name = *name;
        change([&] { writeStamp(folder(), stamp); });
    }
}

void StampPanel::assignSlot() {
    Stamp stamp = *current();
    QStringList keys{tr("None")};
    for (int slot = 1; slot <= stampSlots; ++slot) {
        keys.append(QString::number(slot));
    }
    if (const auto slot = session_.services.prompter.askItem(tr("Stamp Slot"), tr("The key that takes it up"), keys)) {
        stamp.slot = *slot;
        change([&] { writeStamp(folder(), stamp); });
    }
}

void StampPanel::remove() {
    const Stamp stamp = *current();
    const QString text = tr("“%1” will be gone for good: stamps are not part of the undo history.").arg(stamp.name);
    if (session_.services.prompter.ask({tr("Remove the stamp?"), text, {tr("Remove"), tr("Cancel")}}) == 0) {
        change([&] { removeStamp(stamp); });
    }
}

} // namespace raptor
