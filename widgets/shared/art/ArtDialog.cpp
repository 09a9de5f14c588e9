#include "widgets/shared/art/ArtDialog.h"

#include "core/edit/PictureEdits.h"
#include "core/exchange/SpriteSheet.h"
#include "core/files/Images.h"
#include "widgets/document/Artwork.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Icons.h"
#include "widgets/kit/Layouts.h"
#include "widgets/kit/Progress.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QRadioButton>
#include <QTimer>

namespace raptor {

ArtDialog::ArtDialog(CarefulEdits& edits, ArtSource source, ArtRequest request, QWidget* parent)
    : QDialog(parent), edits_(edits), source_(std::move(source)), request_(std::move(request)), summary_(noteLabel()),
      problem_(warningLabel()) {
    setWindowTitle(request_.title);
    before_->setAccessibleName(tr("Before"));
    after_->setAccessibleName(tr("After"));
    before_->setImage(source_.images.front());
    before_->setCursor(Qt::CrossCursor);
    before_->setToolTip(tr("Click a colour to make it clear"));

    QBoxLayout* choices = column({});
    for (const ArtDestination& choice : request_.destinations) {
        auto* button = new QRadioButton(QString(choice.label).replace(u'&', "&&"));
        destinations_.addButton(button, countOf(destinations_.buttons()));
        choices->addWidget(button);
    }
    choices->addStretch();
    destinations_.button(request_.firstDestination)->setChecked(true);
    QDialogButtonBox* buttons = dialogButtons(this, tr("Import"));
    import_ = buttons->button(QDialogButtonBox::Ok);
    setLayout(column({{row({{column({headingLabel(tr("Your art")), before_}), 1},
                            {column({headingLabel(tr("In the game")), after_}), 1}}),
                       1},
                      summary_,
                      row({{makeOptions(), 1}, {choices, 1}}, 0, 4 * gap),
                      row({{problem_, 1}, buttons})},
                     dialogMargin, 2 * gap));
    resize(940, 640);
    guessOptions();

    for (QSpinBox* box : {columns_, rows_, margin_, spacing_}) {
        connect(box, &QSpinBox::valueChanged, this, &ArtDialog::convert);
    }
    connect(transparency_, &ChoiceBox::edited, this, &ArtDialog::convert);
    connect(dither_, &QCheckBox::toggled, this, &ArtDialog::convert);
    connect(animated_, &QCheckBox::toggled, this, &ArtDialog::convert);
    typing_.setSingleShot(true);
    typing_.setInterval(std::chrono::milliseconds(300));
    connect(name_, &QLineEdit::textChanged, &typing_, qOverload<>(&QTimer::start));
    connect(&typing_, &QTimer::timeout, this, &ArtDialog::convert);
    connect(&destinations_, &QButtonGroup::idClicked, this, &ArtDialog::takeDestination);
    connect(before_, &PictureView::pixelClicked, this, [this](QPoint pixel) {
        keyColour_ = before_->image().pixel(pixel);
        transparency_->showValue(KeyColour);
        convert();
    });
    connect(&animation_, &QTimer::timeout, this, &ArtDialog::showNextFrame);
    takeDestination();
    animation_.start(std::chrono::milliseconds(170));
}

QLayout* ArtDialog::makeOptions() {
    for (QSpinBox* box : {named(columns_, tr("Frames across")), named(rows_, tr("Frames down"))}) {
        box->setRange(1, 128);
    }
    for (QSpinBox* box : {named(margin_, tr("Margin")), named(spacing_, tr("Spacing"))}) {
        box->setRange(0, 64);
    }
    transparency_->setAccessibleName(tr("Clear pixels"));
    transparency_->addChoice(Alpha, tr("From the image's transparency"));
    transparency_->addChoice(KeyColour, tr("One colour (click it in your art)"));
    transparency_->addChoice(Opaque, tr("None"));
    name_->setAccessibleName(tr("Name of the graphic"));
    name_->setText(source_.name.isEmpty() ? QStringLiteral("new") : source_.name);

    animated_->setToolTip(tr("Pixels that look like the game's water, fire or lights then move as those do"));
    fields_ = form();
    fields_->addRow(tr("Frames"),
                    wrap(row({{columns_, 1}, plainLabel(tr("across,")), {rows_, 1}, plainLabel(tr("down"))})));
    fields_->addRow(tr("Gaps"),
                    wrap(row({{margin_, 1}, plainLabel(tr("margin,")), {spacing_, 1}, plainLabel(tr("spacing"))})));
    fields_->addRow(tr("&Clear pixels"), transparency_);
    fields_->addRow(tr("Colours"), row({dither_, animated_, Stretch()}));
    fields_->addRow(tr("&Name"), name_);
    return fields_;
}

void ArtDialog::guessOptions() {
    const QImage& image = source_.images.front();
    keyColour_ = image.pixel(0, 0);
    const QImage pixels = image.convertToFormat(QImage::Format_ARGB32);
    const std::span all(reinterpret_cast<const QRgb*>(pixels.constBits()), pixels.sizeInBytes() / sizeof(QRgb));
    const bool hasClearPixels = std::ranges::any_of(all, [](QRgb pixel) { return qAlpha(pixel) < 128; });
    // Black stays opaque unless the user says otherwise; but nobody means a sprite to have a magenta box.
    const bool hasBackdrop = request_.guessesBackdrop && !hasClearPixels &&
                             std::set<QRgb>{0xFFFF00FF, 0xFF00FF00, 0xFF00FFFF}.contains(keyColour_);
    transparency_->showValue(hasBackdrop ? KeyColour : Alpha);
}

void ArtDialog::takeDestination() {
    const bool isSheet = destination().guess && source_.images.size() == 1;
    const SheetGrid guessed = isSheet ? destination().guess(source_.images.front(), options()) : SheetGrid();
    frameSize_ = guessed.frame;
    for (const auto& [box, value] : {std::pair(columns_, guessed.columns),
                                     {rows_, guessed.rows},
                                     {margin_, guessed.gaps.margin},
                                     {spacing_, guessed.gaps.spacing}}) {
        const QSignalBlocker quiet(box);
        box->setValue(value);
    }
    columns_->parentWidget()->setEnabled(isSheet && !frameSize_);
    margin_->parentWidget()->setEnabled(isSheet);
    fields_->setRowVisible(name_, destination().takesName);
    convert();
}

SheetGrid ArtDialog::grid() const {
    const SheetGaps gaps{margin_->value(), spacing_->value()};
    return frameSize_ ? requireGrid(source_.images.front(), *frameSize_, gaps)
                      : SheetGrid{columns_->value(), rows_->value(), gaps};
}

ArtOptions ArtDialog::options() const {
    return {.useAlpha = transparency_->value() != Opaque,
            .keyColour = transparency_->value() == KeyColour ? std::optional(keyColour_ & 0xFFFFFF) : std::nullopt,
            .dither = dither_->isChecked(),
            .animatedColours = animated_->isChecked()};
}

void ArtDialog::convert() {
    typing_.stop();
    trial_.reset();
    before_->setFrames({});
    QString problem;
    try {
        const ArtInput art{
            {source_.images.begin(), source_.images.end()}, grid(), options(), name_->text().toStdString()};
        before_->setFrames(art.grid == SheetGrid() ? std::vector<QRect>()
                                                   : frameRects(art.images.front().size(), art.grid));
        const QSignalBlocker quietColumns(columns_);
        const QSignalBlocker quietRows(rows_);
        columns_->setValue(art.grid.columns);
        rows_->setValue(art.grid.rows);
        trial_ =
            awaitResult(tr("Converting the colours"), [art, edit = destination().edit, project = edits_.project()] {
                Trial trial{project, project, {}};
                trial.result = edit(trial.after, art);
                return trial;
            });
    } catch (const Cancelled&) {
        problem = tr("The conversion was cancelled. Change an option to try again.");
    } catch (const Error& error) {
        problem = QString::fromUtf8(error.what());
    }
    describe(problem);
    showNextFrame();
}

void ArtDialog::describe(const QString& problem) {
    const bool isIndexed = keepsIndices(source_.images.front(), request_.palette);
    dither_->setEnabled(!isIndexed);
    animated_->setVisible(animated_->isChecked() || (trial_ && trial_->result.outcome.colours.stilled > 0));
    transparency_->setItemIcon(KeyColour, dotIcon(QColor(keyColour_)));
    import_->setEnabled(trial_.has_value());
    problem_->setText(trial_ ? notesText(trial_->result.outcome.notes) : asSentence(problem));
    summary_->clear();
    if (trial_ && !trial_->result.pictures.empty()) {
        const std::vector<Picture>& pictures = trial_->result.pictures;
        summary_->setText(tr("%1 of %2×%3 pixels. %4")
                              .arg(counted(countOf(pictures), tr("%1 picture"), tr("%1 frames")))
                              .arg(pictures[0].width)
                              .arg(pictures[0].height)
                              .arg(isIndexed
                                       ? tr("It has the game's palette, so every colour is kept.")
                                       : tr("Each new colour becomes the one of the game's that looks most like it.")));
    }
}

void ArtDialog::showNextFrame() {
    const int count = trial_ ? countOf(trial_->result.pictures) : 0;
    if (count == 1 && sender() == &animation_) {
        return;
    }
    shownFrame_ = (shownFrame_ + 1) % std::max(1, count);
    after_->setImage(count == 0 ? QImage() : imageOf(trial_->result.pictures[shownFrame_], request_.palette));
    before_->setImage(source_.images.value(shownFrame_, source_.images.front()));
}

void ArtDialog::accept() {
    if (typing_.isActive() || (trial_ && trial_->before != edits_.project())) {
        convert();
    }
    if (trial_ && edits_.apply(destination().step, [this](Project& project) { project = trial_->after; })) {
        QDialog::accept();
        if (destination().done) {
            destination().done(trial_->result, name_->text());
        }
    }
}

} // namespace raptor
