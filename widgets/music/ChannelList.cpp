#include "widgets/music/ChannelList.h"

#include "widgets/document/Wording.h"
#include "widgets/kit/Layouts.h"
#include "widgets/kit/Theme.h"
#include "widgets/music/PianoRoll.h"

#include <QPainter>
#include <QToolButton>

namespace raptor {

/// The channel's number and instrument, over a bar that shows its level.
class ChannelList::Meter : public QWidget {
public:
    explicit Meter(int channel) : channel_(channel) { setMinimumHeight(fontMetrics().height() + 8); }

    void display(const QString& instrument, float level) {
        if (instrument != accessibleName() || level != level_) {
            setAccessibleName(instrument);
            level_ = level;
            update();
        }
    }

private:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        const QColor colour = channelColour(channel_);
        const int numberWidth = fontMetrics().horizontalAdvance(u'0') * 2 + 8;
        const QRectF bar(numberWidth, height() - 4, width() - numberWidth - 4, 3);
        painter.fillRect(bar, themeColours().line);
        painter.fillRect(QRectF(bar.topLeft(), QSizeF(bar.width() * level_, bar.height())), colour);
        painter.setPen(colour);
        painter.drawText(QRect(0, 0, numberWidth - 6, height() - 4), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(channel_));
        painter.setPen(themeColours().text);
        painter.drawText(QRectF(bar.left(), 0, bar.width(), height() - 4), Qt::AlignVCenter,
                         fontMetrics().elidedText(accessibleName(), Qt::ElideRight, qFloor(bar.width())));
    }

    int channel_;
    float level_ = 0;
};

ChannelList::ChannelList(bool isMixing, QWidget* parent) : QScrollArea(parent), isMixing_(isMixing) {
    QBoxLayout* list = column({}, gap, 2);
    for (int channel = 0; channel < musChannelCount; ++channel) {
        Row& line = rows_[channel];
        line.meter = new Meter(channel);
        line.mute = makeSwitch(tr("M"), tr("Mute channel %1").arg(channel));
        line.solo = makeSwitch(tr("S"), tr("Solo channel %1").arg(channel));
        QBoxLayout* controls = row({{line.meter, 1}, line.mute, line.solo}, 0, 1);
        line.widget = wrap(controls);
        if (isMixing) {
            controls->addLayout(makeMixControls(channel));
            line.mute->hide();
        }
        list->addWidget(line.widget);
    }
    if (isMixing) {
        list->insertLayout(0, makeHeadings());
    }
    list->addStretch();
    setWidget(wrap(list));
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setFixedWidth(isMixing ? 700 : 250);
}

QLayout* ChannelList::makeMixControls(int channel) {
    Row& line = rows_[channel];
    const auto number = [this](const QString& name, int least, int most, int value, const QString& suffix) {
        auto* box = named(new QSpinBox, name);
        box->setRange(least, most);
        box->setValue(value);
        box->setSuffix(suffix);
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this, &ChannelList::mixChanged);
        return box;
    };
    line.kept = named(new QCheckBox(tr("Keep")), tr("Keep channel %1").arg(channel));
    line.kept->setChecked(true);
    line.instrument = named(new ChoiceBox, tr("Instrument of channel %1").arg(channel));
    line.instrument->setFixedWidth(160);
    line.volume = number(tr("Volume of channel %1").arg(channel), 0, ChannelMix::maxVolume, 100, tr("%"));
    line.volume->setSingleStep(10);
    line.transposition = number(tr("Transpose channel %1, in semitones").arg(channel), -ChannelMix::maxTransposition,
                                ChannelMix::maxTransposition, 0, tr(" st"));
    line.instrument->setEnabled(channel != drumChannel);
    line.transposition->setEnabled(channel != drumChannel);
    line.cuts = named(warningLabel(), tr("Notes of channel %1 that the chip cuts short").arg(channel));
    line.cuts->setFixedWidth(fontMetrics().horizontalAdvance(tr("%1 cut").arg(999999)));
    connect(line.kept, &QCheckBox::toggled, this, &ChannelList::mixChanged);
    connect(line.instrument, &ChoiceBox::edited, this, &ChannelList::mixChanged);
    return row({line.kept, line.instrument, line.volume, line.transposition, line.cuts});
}

QLayout* ChannelList::makeHeadings() {
    const auto over = [this](const QString& title, auto Row::* control) {
        QLabel* heading = headingLabel(title);
        const QWidget* first = rows_[0].*control;
        heading->setFixedWidth(first->minimumWidth() > 0
                                   ? first->minimumWidth()
                                   : std::max(first->sizeHint().width(), heading->sizeHint().width()));
        for (const Row& line : rows_) {
            (line.*control)->setFixedWidth(heading->minimumWidth());
        }
        return heading;
    };
    return row({{headingLabel(tr("Channel")), 1},
                over(tr("Instrument"), &Row::instrument),
                over(tr("Volume"), &Row::volume),
                over(tr("Transpose"), &Row::transposition),
                over(tr("Cut notes"), &Row::cuts)});
}

SongMix ChannelList::mix() const {
    SongMix mix;
    for (int channel = 0; isMixing_ && channel < musChannelCount; ++channel) {
        const Row& line = rows_[channel];
        mix[channel] = {line.instrument->currentIndex() > 0 ? std::optional(line.instrument->value()) : std::nullopt,
                        line.volume->value(), line.transposition->value(), !line.kept->isChecked()};
    }
    return mix;
}

void ChannelList::showCuts(const SongReport& report) {
    for (int channel = 0; isMixing_ && channel < musChannelCount; ++channel) {
        const int cuts = report.channels[channel].cutNotes;
        rows_[channel].cuts->setText(cuts > 0 ? tr("%1 cut").arg(cuts) : QString());
    }
}

QToolButton* ChannelList::makeSwitch(const QString& letter, const QString& name) {
    auto* button = named(new QToolButton, name);
    button->setText(letter);
    button->setCheckable(true);
    button->setFixedSize(26, 24);
    connect(button, &QToolButton::clicked, this, &ChannelList::mutedChanged);
    return button;
}

void ChannelList::setSong(std::span<const Note> notes, const InstrumentBank& bank) {
    bank_ = bank;
    for (int channel = 0; channel < musChannelCount; ++channel) {
        Row& line = rows_[channel];
        const auto first = std::ranges::find(notes, channel, &Note::channel);
        line.widget->setVisible(first != notes.end());
        line.firstInstrument = first != notes.end() ? first->instrument : 0;
        line.mute->setChecked(false);
        line.solo->setChecked(false);
        if (isMixing_ && line.instrument->count() == 0) {
            line.instrument->addChoice(-1, tr("As written"));
            for (int program = 0; channel != drumChannel && program < programCount; ++program) {
                line.instrument->addChoice(program, toQString(bank.nameOf(program)));
            }
        }
    }
    showStatus({});
}

void ChannelList::showStatus(const ChannelStatuses& channels) {
    for (int channel = 0; channel < musChannelCount; ++channel) {
        const int instrument =
            std::clamp(channels[channel].instrument.value_or(rows_[channel].firstInstrument), 0, instrumentCount - 1);
        const QString name = toQString(bank_.nameOf(instrument));
        rows_[channel].meter->display(channel == drumChannel ? tr("Drums: %1").arg(name) : name,
                                      channels[channel].level);
    }
}

ChannelSet ChannelList::muted() const {
    ChannelSet mutes;
    ChannelSet solos;
    for (int channel = 0; channel < musChannelCount; ++channel) {
        mutes[channel] = rows_[channel].mute->isChecked();
        solos[channel] = rows_[channel].solo->isChecked();
    }
    return solos.any() ? ~solos : mutes;
}

} // namespace raptor
