#include "widgets/archive/ItemViewer.h"

#include "core/project/ItemKind.h"
#include "core/project/ItemReference.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Layouts.h"

namespace raptor {

ItemViewer::ItemViewer(Session& session, AudioPlayer& audio, QWidget* parent)
    : QWidget(parent), session_(session), audio_(audio), title_(headingLabel()), problem_(warningLabel()) {
    const Actions& actions = session.services.actions;
    hex_->setText(tr("Hex"));
    hex_->setCheckable(true);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    problem_->setContentsMargins(gap, gap, gap, gap);
    QLabel* nothing = noteLabel(tr("Select an item to see it."));
    nothing->setAlignment(Qt::AlignCenter);
    stack_->addWidget(nothing);
    QBoxLayout* head = row({{title_, 1},
                            open_,
                            hex_,
                            actionButton(actions[Command::ImportItem], Qt::ToolButtonTextBesideIcon),
                            actionButton(actions[Command::ExportItem], Qt::ToolButtonTextBesideIcon)},
                           0, 2);
    head->setContentsMargins(gap + 2, 3, gap, 3);
    setLayout(column({head, problem_, {stack_, 1}}, 0, 0));
    connect(hex_, &QToolButton::toggled, this, &ItemViewer::refresh);
    connect(open_, &QToolButton::clicked, this, &ItemViewer::workspaceWanted);
    refresh();
}

void ItemViewer::showItem(std::optional<ItemId> id, FrameRun frames) {
    id_ = id;
    frames_ = frames;
    refresh();
}

ItemPage* ItemViewer::makePage(ItemKind kind) {
    switch (kind) {
    case ItemKind::Map:
    case ItemKind::Tile:
    case ItemKind::Picture:
    case ItemKind::Font:
    case ItemKind::CutsceneFrame: return makePicturePage(session_);
    case ItemKind::Recording: return makeRecordingPage(session_, audio_);
    case ItemKind::Menu: return makeMenuPage(session_);
    case ItemKind::Palette: return makePalettePage(session_);
    case ItemKind::Text: return makeTextPage(session_);
    case ItemKind::TextScreen: return makeTextScreenPage(session_);
    default: return makeHexPage(session_);
    }
}

void ItemViewer::showAs(ItemKind kind) {
    ItemPage*& page = pages_[kind];
    if (!page) {
        page = makePage(kind);
        stack_->addWidget(page);
    }
    page->showItem(*id_, frames_);
    // A wide page takes its room from the list only while it is on show.
    stack_->currentWidget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    page->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    stack_->setCurrentWidget(page);
}

void ItemViewer::showField(int field) {
    if (auto* page = qobject_cast<ItemPage*>(stack_->currentWidget())) {
        page->showField(field);
    }
}

void ItemViewer::refresh() {
    const Project& project = session_.project();
    if (!id_ || !project.item(*id_)) {
        title_->clear();
        problem_->hide();
        open_->hide();
        stack_->setCurrentIndex(0);
        return;
    }
    const ItemKind kind = kindOf(project, *id_);
    const QString name =
        toQString(frames_.count > 1 ? referenceTo(project, frames_.first) : referenceTo(project, *id_));
    const QString title =
        tr("%1 · %2").arg(frames_.count > 1 ? tr("%1, frame %2").arg(name).arg(frames_.frameOf(*id_) + 1) : name,
                          coreText(kindLabel(kind)));
    title_->setText(project.item(*id_)->label().isEncrypted() ? tr("%1 · encrypted").arg(title) : title);
    const QStringList homes{tr("Open in Level"), tr("Open in Enemies"), tr("Open in Tiles"), tr("Open in Music")};
    open_->setText(homes.value(static_cast<int>(placeOfItem(project, *id_).workspace)));
    open_->setVisible(!open_->text().isEmpty());

    QString problem = toQString(itemDamage(project, *id_).value_or(""));
    try {
        showAs(problem.isEmpty() && !hex_->isChecked() ? kind : ItemKind::Other);
    } catch (const Error& error) {
        problem = QString::fromUtf8(error.what());
        showAs(ItemKind::Other);
    }
    problem_->setText(problem.isEmpty() ? problem : tr("This item is damaged: %1").arg(problem));
    problem_->setVisible(!problem.isEmpty());
}

} // namespace raptor
