#include "widgets/music/EffectsPage.h"

#include "core/exchange/FileFormat.h"
#include "core/files/Files.h"
#include "widgets/commands/CommandControls.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/EmptyState.h"
#include "widgets/kit/Focus.h"
#include "widgets/kit/Progress.h"
#include "widgets/kit/Theme.h"
#include "widgets/music/EffectDialog.h"
#include "widgets/music/Waveform.h"
#include "widgets/shared/ItemFiles.h"

#include <QPainter>
#include <QShortcut>
#include <QStyledItemDelegate>
#include <QTimer>

namespace raptor {
namespace {

constexpr int waveformColumn = 3;

} // namespace

class EffectsPage::WaveformDelegate : public QStyledItemDelegate {
public:
    explicit WaveformDelegate(EffectsPage& page) : QStyledItemDelegate(&page), page_(page) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {200, 46}; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const bool isPlaying = page_.follow_.isActive() && index.row() == page_.playingRow_;
        drawWaveform(*painter, option.rect.adjusted(4, 3, -8, -3), page_.effects_.at(index.row()).samples,
                     isPlaying ? page_.audio_.status().progress : 0);
    }

private:
    const EffectsPage& page_;
};

EffectsPage::EffectsPage(Session& session, AudioPlayer& audio, QWidget* parent)
    : QWidget(parent), session_(session), audio_(audio), listing_(this, [this] { list(); }) {
    using enum Command;
    Actions& actions = session.services.actions;
    list_->setAccessibleName(tr("Sound effects"));
    list_->setHeaderLabels({tr("Effect"), tr("Used for"), tr("Length"), tr("Waveform")});
    list_->setRootIsDecorated(false);
    list_->setVerticalScrollMode(QTreeView::ScrollPerPixel);
    list_->setItemDelegateForColumn(waveformColumn, new WaveformDelegate(*this));
    list_->setColumnWidth(0, 150);
    list_->setColumnWidth(1, 240);
    list_->setColumnWidth(2, 150);
    addEmptyState(list_, tr("This game has no sound effects. They live in FILE0000.GLB."));
    setContextMenu(list_, actions, {PlaySong, ImportEffect, TrimEffect, ExportEffect});
    setLayout(column(
        {toolBar(actions, {PlaySong, StopSong, ImportEffect, TrimEffect, ExportEffect}, Qt::ToolButtonTextBesideIcon),
         list_},
        0, 0));
    forwardFocus(this, list_);

    const auto hasEffect = [this] { return current() != nullptr; };
    actions.bind(PlaySong, this, [this] { play(); }, hasEffect);
    actions.bind(StopSong, this, [this] { audio_.stop(this); });
    const auto effect = [this] { return current() ? std::optional(current()->id) : std::nullopt; };
    const auto ask = [this] {
        if (const QString path =
                session_.services.prompter.fileToOpen(tr("Choose a Sound"), openFilter(ItemKind::DigitalSound));
            !path.isEmpty()) {
            import(path);
        }
    };
    actions.bind(ImportEffect, this, ask, hasEffect);
    actions.bind(
        TrimEffect, this,
        [this] {
            offer(draftEffect(decodeSoundEffect(session_.project().item(current()->id)->bytes())), tr("Trim %1"));
        },
        hasEffect);
    bindExport(session, this, ExportEffect, effect);

    connect(list_, &QTreeWidget::clicked, this, &EffectsPage::play);
    connect(list_, &QTreeWidget::activated, this, &EffectsPage::play);
    new QShortcut(Qt::Key_Space, list_, this, &EffectsPage::play, Qt::WidgetShortcut);
    connect(&session.artwork, &Artwork::changed, &listing_, &Deferred::request);
    follow_.setInterval(std::chrono::milliseconds(33));
    connect(&follow_, &QTimer::timeout, this, [this] {
        if (audio_.stateFor(this) != AudioPlayer::State::Playing) {
            follow_.stop();
        }
        list_->viewport()->update();
    });
    listing_.flush();
}

const SoundEntry* EffectsPage::current() const {
    const int row = list_->currentIndex().row();
    return hasIndex(entries_, row) ? &entries_[row] : nullptr;
}

bool EffectsPage::select(ItemId id) {
    listing_.flush();
    const auto found =
        std::ranges::find(entries_, digitalEffectOf(session_.project(), id).value_or(id), &SoundEntry::id);
    if (found != entries_.end()) {
        list_->setCurrentItem(list_->topLevelItem(static_cast<int>(found - entries_.begin())));
    }
    return found != entries_.end();
}

void EffectsPage::import(const QString& path) {
    if (current() && formatOfPath(path) == FileFormat::Bin) {
        importItemFile(session_, this, tr("Replace Sound Effect"), current()->id, path);
    } else if (current()) {
        const auto read = [path] {
            const Bytes file = readFileBytes(path, sizeLimitOf(FileFormat::Wav));
            return withinFile(path, [&] { return draftEffect(file); });
        };
        offer(awaitResult(readingLabel(path), read), tr("Replace %1"));
    }
}

void EffectsPage::offer(EffectDraft draft, const QString& title) {
    listing_.flush();
    openDialog(new EffectDialog(session_.careful, audio_, current()->id, effects_[list_->currentIndex().row()],
                                std::move(draft), title.arg(toQString(current()->name)), this));
}

void EffectsPage::list() {
    const int row = std::max(0, list_->currentIndex().row());
    list_->clear();
    entries_ = listEffects(session_.project());
    effects_.assign(entries_.size(), {});
    for (int index = 0; index < countOf(entries_); ++index) {
        QStringList cells{toQString(entries_[index].name), coreText(entries_[index].purpose)};
        try {
            effects_[index] = decodeSoundEffect(session_.project().item(entries_[index].id)->bytes());
            cells << tr("%1 s at %2 Hz").arg(effects_[index].seconds(), 0, 'f', 2).arg(effects_[index].rate);
        } catch (const Error& error) {
            cells << tr("Damaged") << QString::fromUtf8(error.what());
        }
        list_->addTopLevelItem(new QTreeWidgetItem(cells));
    }
    list_->setCurrentItem(list_->topLevelItem(row));
}

void EffectsPage::play() {
    playingRow_ = list_->currentIndex().row();
    if (current() && !effects_[playingRow_].samples.empty() && audio_.playEffect(this, effects_[playingRow_])) {
        follow_.start();
    }
}

} // namespace raptor
