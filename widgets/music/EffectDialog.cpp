#include "widgets/music/EffectDialog.h"

#include "core/edit/ItemEdits.h"
#include "widgets/kit/Icons.h"
#include "widgets/kit/Layouts.h"
#include "widgets/kit/Strings.h"
#include "widgets/music/Waveform.h"

#include <QDialogButtonBox>
#include <QMouseEvent>

namespace raptor {

/// The sound as it will be stored, with what is cut off in the shade. A drag moves the nearer edge.
class EffectDialog::Stretches : public QWidget {
public:
    explicit Stretches(EffectDialog& dialog) : dialog_(dialog) {
        setAccessibleName(tr("Waveform"));
        setMinimumSize(560, 150);
        setCursor(Qt::SplitHCursor);
        for (const float sample : dialog.draft_.samples) {
            samples_.push_back(static_cast<std::uint8_t>(std::clamp(128 + sample * 128, 0.F, 255.F)));
        }
    }

private:
    double secondsAt(double x) const { return x / width() * dialog_.end_->maximum(); }
    double xOf(const QDoubleSpinBox* edge) const { return edge->value() / dialog_.end_->maximum() * width(); }

    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.fillRect(rect(), themeColours().canvas);
        drawWaveform(painter, rect(), samples_, 0);
        const QColor shade = withAlpha(themeColours().panel, 200);
        painter.fillRect(QRectF(0, 0, xOf(dialog_.start_), height()), shade);
        painter.fillRect(QRectF(xOf(dialog_.end_), 0, width(), height()), shade);
        if (const QRect kept(QPoint(qRound(xOf(dialog_.start_)), 0), QPoint(qRound(xOf(dialog_.end_)), height() - 1));
            kept.isValid() && !dialog_.shaped_.samples.empty()) {
            painter.fillRect(kept, themeColours().canvas);
            drawWaveform(painter, kept, dialog_.shaped_.samples, 0);
        }
        for (const QDoubleSpinBox* edge : {dialog_.start_, dialog_.end_}) {
            painter.fillRect(QRectF(xOf(edge) - 2, 0, 4, height()), themeColours().text);
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        held_ = 2 * event->position().x() < xOf(dialog_.start_) + xOf(dialog_.end_) ? dialog_.start_ : dialog_.end_;
        held_->setValue(secondsAt(event->position().x()));
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (held_) {
            held_->setValue(secondsAt(event->position().x()));
        }
    }

    EffectDialog& dialog_;
    Bytes samples_;
    QDoubleSpinBox* held_ = nullptr;
};

EffectDialog::EffectDialog(CarefulEdits& edits, AudioPlayer& audio, ItemId effect, SoundEffect old, EffectDraft draft,
                           const QString& title, QWidget* parent)
    : QDialog(parent), edits_(edits), effect_(keyOf(edits.project(), effect)), old_(std::move(old)),
      draft_(std::move(draft)), view_(new Stretches(*this)), notes_(noteLabel()) {
    setWindowTitle(title);
    for (QDoubleSpinBox* edge : {named(start_, tr("Start")), named(end_, tr("End"))}) {
        edge->setDecimals(3);
        edge->setSingleStep(0.01);
        edge->setSuffix(tr(" s"));
        // Rounded up, so that the last samples stay.
        edge->setRange(0, (std::floor(draft_.seconds() * 1000) + 1) / 1000);
    }
    end_->setValue(end_->maximum());
    auto* playOld = new QPushButton(tr("Play the &Old One"));
    auto* trim = new QPushButton(tr("&Trim Silence"));
    play_->setIcon(themedIcon("play"));
    playOld->setEnabled(!old_.samples.empty());
    matches_->setEnabled(!old_.samples.empty());
    QDialogButtonBox* buttons = dialogButtons(this, tr("Replace"));
    replace_ = buttons->button(QDialogButtonBox::Ok);
    notes_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    notes_->setAlignment(Qt::AlignTop);
    setLayout(column({{view_, 1},
                      row({plainLabel(tr("From")), start_, plainLabel(tr("to")), end_, trim, Stretch(), matches_}),
                      notes_,
                      row({play_, playOld, Stretch(), buttons})},
                     dialogMargin, 2 * gap));
    play_->setDefault(true);

    connect(start_, &QDoubleSpinBox::valueChanged, this, &EffectDialog::shape);
    connect(end_, &QDoubleSpinBox::valueChanged, this, &EffectDialog::shape);
    connect(matches_, &QCheckBox::toggled, this, &EffectDialog::shape);
    connect(trim, &QPushButton::clicked, this, [this] {
        const TimeSpan audible = audibleSpanOf(draft_.samples);
        start_->setValue(audible.start);
        end_->setValue(std::min(audible.end, end_->maximum()));
    });
    connect(play_, &QPushButton::clicked, this, [this, &audio] { audio.playEffect(this, shaped_); });
    connect(playOld, &QPushButton::clicked, this, [this, &audio] { audio.playEffect(this, old_); });
    connect(&audio, &AudioPlayer::silenced, notes_, &QLabel::setText);
    shape();
}

void EffectDialog::shape() {
    try {
        const ImportedEffect imported = finishEffect(
            draft_, {.kept = {start_->value(), end_->value()}, .matchLoudness = matches_->isChecked()}, old_);
        shaped_ = imported.effect;
        notes_->setText(tr("%1 s, in place of %2 s. %3")
                            .arg(shaped_.seconds(), 0, 'f', 2)
                            .arg(old_.seconds(), 0, 'f', 2)
                            .arg(toQStrings(imported.notes).join(u' ')));
    } catch (const Error& error) {
        shaped_ = {};
        notes_->setText(asSentence(QString::fromUtf8(error.what())));
    }
    notes_->setForegroundRole(shaped_.samples.empty() ? warningRole : mutedRole);
    play_->setEnabled(!shaped_.samples.empty());
    replace_->setEnabled(!shaped_.samples.empty());
    view_->update();
}

void EffectDialog::accept() {
    if (edits_.apply(tr("Replace Sound Effect"), [this](Project& project) {
            replaceRawData(project, findItem(project, effect_).value(), encodeSoundEffect(shaped_));
        })) {
        QDialog::accept();
    }
}

} // namespace raptor
