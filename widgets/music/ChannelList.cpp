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

ChannelList::ChannelList(QWidget* parent) : QScrollArea(parent) {
    QBoxLayout* list = column({}, gap, 2);
    for (int channel = 0; channel < musChannelCount; ++channel) {
        Row& line = rows_[channel];
        line.meter = new Meter(channel);
        line.mute = makeSwitch(tr("M"), tr("Mute channel %1").arg(channel));
        line.solo = makeSwitch(tr("S"), tr("Solo channel %1").arg(channel));
        line.widget = wrap(row({{line.meter, 1}, line.mute, line.solo}, 0, 1));
        list->addWidget(line.widget);
    }
    list->addStretch();
    setWidget(wrap(list));
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setFixedWidth(250);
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
