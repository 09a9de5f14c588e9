#include "widgets/music/SongsPage.h"

#include "core/edit/ItemEdits.h"
#include "core/merge/Restore.h"
#include "core/project/Campaign.h"
#include "core/store/Backups.h"
#include "widgets/commands/CommandControls.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/EmptyState.h"
#include "widgets/kit/Focus.h"
#include "widgets/music/SongImportDialog.h"
#include "widgets/shared/ItemFiles.h"

#include <QShortcut>

namespace raptor {
namespace {

QString useOf(const Project& project, const SoundEntry& song) {
    const QString levels = levelsPlaying(project, song.name);
    return levels.isEmpty() ? coreText(song.purpose) : levels;
}

QString lengthOf(const Item& song) {
    try {
        return clockText(static_cast<double>(decodeMus(song.bytes()).length) / ticksPerSecond).chopped(2);
    } catch (const Error&) {
        return SongsPage::tr("Damaged");
    }
}

} // namespace

SongsPage::SongsPage(Session& session, AudioPlayer& audio, QWidget* parent)
    : QWidget(parent), session_(session), audio_(audio), title_(headingLabel()), use_(noteLabel()),
      player_(new SongPanel(audio)), listing_(this, [this] { list(); }) {
    using enum Command;
    const Actions& actions = session.services.actions;
    list_->setAccessibleName(tr("Songs"));
    list_->setHeaderLabels({tr("Song"), tr("Length"), tr("Played in")});
    list_->setRootIsDecorated(false);
    list_->setColumnWidth(0, 130);
    list_->setColumnWidth(1, 62);
    list_->setFixedWidth(370);
    addEmptyState(list_, tr("This game has no songs. They live in FILE0000.GLB."));
    setContextMenu(list_, actions, {PlaySong, separator, ImportSong, MixSong, ExportSong, SwapSongs, RestoreSong});
    QToolBar* bar =
        toolBar(actions, {ImportSong, MixSong, ExportSong, SwapSongs, RestoreSong}, Qt::ToolButtonTextBesideIcon);
    setLayout(row({list_, {column({bar, row({title_, {use_, 1}}, gap + 2, 2 * gap), {player_, 1}}, 0, 0), 1}}, 0, 0));
    forwardFocus(this, list_);
    bindCommands();

    connect(list_, &QTreeWidget::currentItemChanged, this, [this] {
        const bool wasPlaying = player_->isPlaying();
        load();
        if (wasPlaying) {
            player_->play();
        }
    });
    connect(list_, &QTreeWidget::activated, player_, &SongPanel::play);
    new QShortcut(Qt::Key_Space, list_, player_, &SongPanel::togglePlay, Qt::WidgetShortcut);
    connect(&session.document, &Document::changed, this, [this](const Change& change) {
        if (change.others || change.layout) {
            listing_.request();
        }
    });
    listing_.flush();
    const std::optional<MapSlot> slot = parseMapName(session.selection.map());
    if (const auto song = slot ? session.project().locate(songOf(*slot).value_or("")) : std::nullopt) {
        select(*song);
    }
}

void SongsPage::bindCommands() {
    Actions& actions = session_.services.actions;
    const auto hasItem = [this] { return current() != nullptr; };
    const auto hasSong = [this] { return player_->hasSong(); };
    const auto ask = [this] {
        if (const QString path = session_.services.prompter.fileToOpen(tr("Choose a MIDI or MUS File"),
                                                                       openFilter(ItemKind::Song, false));
            !path.isEmpty()) {
            import(path);
        }
    };
    actions.bind(Command::PlaySong, this, [this] { player_->togglePlay(); }, hasSong);
    actions.bind(Command::StopSong, this, [this] { player_->stop(); }, hasSong);
    actions.bind(Command::ImportSong, this, ask, hasItem);
    actions.bind(
        Command::ExportSong, this,
        [this] { exportItemAs(session_, tr("Export Song"), current()->id, FileFormat::Mid, player_->options()); },
        hasItem);
    const auto mix = [this] {
        player_->stop();
        SongFile file{toQString(current()->name), {}, draftSong(session_.project().item(current()->id)->bytes())};
        openDialog(new SongImportDialog(session_.careful, audio_, current()->name, std::move(file), this));
    };
    actions.bind(Command::MixSong, this, mix, hasSong);
    actions.bind(Command::SwapSongs, this, [this] { swap(); }, [this] { return songs_.size() > 1; });
    actions.bind(Command::RestoreSong, this, [this] { restore(); }, hasItem);
}

const SoundEntry* SongsPage::current() const {
    const int row = list_->currentIndex().row();
    return hasIndex(songs_, row) ? &songs_[row] : nullptr;
}

bool SongsPage::select(ItemId id) {
    listing_.flush();
    const auto found = std::ranges::find(songs_, id, &SoundEntry::id);
    if (found != songs_.end()) {
        list_->setCurrentItem(list_->topLevelItem(static_cast<int>(found - songs_.begin())));
    }
    return found != songs_.end();
}

void SongsPage::list() {
    const int row = std::max(0, list_->currentIndex().row());
    {
        const QSignalBlocker quiet(list_);
        list_->clear();
        songs_ = listSongs(session_.project());
        for (const SoundEntry& song : songs_) {
            const QString use = useOf(session_.project(), song);
            auto* item =
                new QTreeWidgetItem(list_, {toQString(song.name), lengthOf(*session_.project().item(song.id)), use});
            item->setToolTip(2, plainToolTip(use));
            item->setSizeHint(0, {0, fontMetrics().height() + 10});
        }
        list_->setCurrentItem(list_->topLevelItem(row));
    }
    load();
}

void SongsPage::load() {
    const SoundEntry* song = current();
    title_->setText(song ? toQString(song->name) : QString());
    use_->setText(song ? useOf(session_.project(), *song) : QString());
    try {
        if (song) {
            player_->setSong(decodeMus(session_.project().item(song->id)->bytes()),
                             instrumentBankOf(session_.project()));
        } else {
            player_->showProblem({});
        }
    } catch (const Error& error) {
        player_->showProblem(tr("It cannot be played: %1").arg(QString::fromUtf8(error.what())));
    }
    session_.services.actions.refresh();
}

void SongsPage::import(const QString& path) {
    if (current()) {
        player_->stop();
        SongFile file = SongFile::read(path);
        openDialog(new SongImportDialog(session_.careful, audio_, current()->name, std::move(file), this));
    }
}

void SongsPage::swap() {
    const SoundEntry song = *current();
    std::vector<SoundEntry> others = songs_;
    std::erase_if(others, [&](const SoundEntry& other) { return other.id == song.id; });
    QStringList names;
    for (const SoundEntry& other : others) {
        names << tr("%1 (%2)").arg(toQString(other.name), useOf(session_.project(), other));
    }
    const QString label = tr("Swap %1 (%2) with").arg(toQString(song.name), useOf(session_.project(), song));
    if (const auto choice = session_.services.prompter.askItem(tr("Swap Songs"), label, names)) {
        session_.document.apply(tr("Swap Songs"),
                                [&](Project& project) { swapRawData(project, song.id, others.at(*choice).id); });
    }
}

void SongsPage::restore() {
    const Project originals = loadOriginals(session_.store.game());
    const std::string name = current()->name;
    const bool changed =
        session_.document.apply(tr("Restore Song"), [&](Project& project) { restoreItem(project, originals, name); });
    session_.services.actions.announce(
        (changed ? tr("Restored %1") : tr("%1 is the original already")).arg(toQString(name)));
}

} // namespace raptor
