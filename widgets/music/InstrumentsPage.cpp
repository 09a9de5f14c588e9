#include "widgets/music/InstrumentsPage.h"

#include "core/project/Sounds.h"
#include "core/sound/opl/NoteSpans.h"
#include "widgets/commands/CommandControls.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/EmptyState.h"
#include "widgets/kit/Focus.h"
#include "widgets/shared/ItemFiles.h"

namespace raptor {

InstrumentsPage::InstrumentsPage(Session& session, AudioPlayer& audio, QWidget* parent)
    : QWidget(parent), session_(session), audio_(audio), search_(searchBox(tr("Search instruments"))),
      empty_(addEmptyState(list_, {})), details_(noteLabel(tr("Choose an instrument to hear it."))),
      listing_(this, [this] { list(); }) {
    Actions& actions = session.services.actions;
    list_->setAccessibleName(tr("Instruments"));
    list_->setWrapping(true);
    list_->setResizeMode(QListView::Adjust);
    list_->setGridSize({fontMetrics().averageCharWidth() * 34, fontMetrics().height() + 3});
    QToolBar* bar = toolBar(actions, {Command::PlaySong, Command::ImportInstruments, Command::ExportInstruments},
                            Qt::ToolButtonTextBesideIcon);
    addSpacer(bar);
    search_->setMaximumWidth(240);
    bar->addWidget(search_);
    setLayout(column(
        {bar,
         {list_, 1},
         column(
             {details_,
              noteLabel(tr("Many players hear General MIDI instead, which is the port's default on Windows and macOS. "
                           "They get their synthesizer's instruments, not these."))},
             gap + 2)},
        0, 0));
    forwardFocus(this, list_);

    const auto bank = [this] { return session_.project().locate(instrumentBankName); };
    bindImport(session, this, Command::ImportInstruments, bank);
    bindExport(session, this, Command::ExportInstruments, bank);
    actions.bind(Command::PlaySong, this, [this] { audition(); }, [bank] { return bank().has_value(); });

    connect(search_, &QLineEdit::textChanged, this, &InstrumentsPage::filter);
    connect(list_, &QListWidget::itemSelectionChanged, this, &InstrumentsPage::audition);
    connect(list_, &QListWidget::activated, this, &InstrumentsPage::audition);
    connect(&session.artwork, &Artwork::changed, &listing_, &Deferred::request);
}

void InstrumentsPage::list() {
    const QSignalBlocker quiet(list_);
    const int row = list_->currentRow();
    list_->clear();
    bank_.reset();
    try {
        bank_ = instrumentBankOf(session_.project());
    } catch (const Error& error) {
        empty_->setText(QString::fromUtf8(error.what()));
        return;
    }
    for (int instrument = 0; instrument < instrumentCount; ++instrument) {
        const QString number = instrument < programCount ? QString::number(instrument)
                                                         : tr("Drum %1").arg(instrument - programCount + firstDrumKey);
        list_->addItem(QStringLiteral("%1  %2").arg(number, toQString(bank_->nameOf(instrument))));
    }
    list_->setCurrentRow(row);
    if (row >= 0) {
        details_->setText(describe(row));
    }
    filter();
}

void InstrumentsPage::filter() {
    for (int row = 0; row < list_->count(); ++row) {
        list_->setRowHidden(row, !list_->item(row)->text().contains(search_->text().trimmed(), Qt::CaseInsensitive));
    }
}

void InstrumentsPage::audition() {
    if (const int instrument = list_->currentRow(); bank_ && instrument >= 0) {
        details_->setText(describe(instrument));
        audio_.playSong(this, auditionSong(instrument), *bank_, {});
    }
}

QString InstrumentsPage::describe(int instrument) const {
    const Instrument& record = bank_->instruments[instrument];
    QStringList parts{toQString(bank_->nameOf(instrument)),
                      counted(record.layerCount(), tr("%1 voice a note"), tr("%1 voices a note")),
                      record.layers[0].isAdditive() ? tr("additive") : tr("FM"),
                      record.layers[0].carrier.holds() ? tr("holds while the key is down") : tr("dies away")};
    if (record.hasFixedPitch()) {
        parts << tr("always note %1").arg(record.fixedNote);
    }
    return parts.join(" · ");
}

} // namespace raptor
