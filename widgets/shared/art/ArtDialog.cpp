#include "widgets/shared/art/ArtDialog.h"

#include "core/edit/PictureEdits.h"
#include "core/exchange/SpriteSheet.h"
#include "core/files/Images.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Icons.h"
#include "widgets/kit/Layouts.h"
#include "widgets/kit/Progress.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QRadioButton>
#include <QTimer>

namespace raptor {
namespace {

std::vector<Picture> toFrames(const QList<QImage>& images, SheetGrid grid, const Palette& palette,
                              const ArtOptions& options) {
    std::vector<Picture> frames;
    for (const QImage& image : images) {
        for (const QImage& frame : grid == SheetGrid() ? std::vector{image} : cutSheet(image, grid, options)) {
            frames.push_back(toPicture(frame, palette, options));
        }
    }
    return frames;
}

} // namespace

ArtDestination pictureDestination(ItemId id, const QString& label, const QString& step) {
    return {.label = label,
            .step = step,
            .edit = [id](Project& project, std::span<const Picture> frames, const std::string&) {
                if (frames.size() != 1) {
                    throw Error(ArtDialog::tr("This takes one picture, not %1.").arg(frames.size()).toStdString());
                }
                return replacePicture(project, id, frames.front());
            }};
}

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
    resize(860, 580);
    guessOptions();

    connect(columns_, &QSpinBox::valueChanged, this, &ArtDialog::convert);
    connect(rows_, &QSpinBox::valueChanged, this, &ArtDialog::convert);
    connect(transparency_, &ChoiceBox::edited, this, &ArtDialog::convert);
    connect(dither_, &QCheckBox::toggled, this, &ArtDialog::convert);
    connect(name_, &QLineEdit::textChanged, this, &ArtDialog::check);
    connect(&destinations_, &QButtonGroup::idClicked, this, &ArtDialog::check);
    connect(before_, &PictureView::pixelClicked, this, [this](QPoint pixel) {
        keyColour_ = before_->image().pixel(pixel);
        transparency_->showValue(KeyColour);
        convert();
    });
    connect(&animation_, &QTimer::timeout, this, &ArtDialog::showNextFrame);
    convert();
    animation_.start(std::chrono::milliseconds(170));
}

QLayout* ArtDialog::makeOptions() {
    for (QSpinBox* box : {named(columns_, tr("Frames across")), named(rows_, tr("Frames down"))}) {
        box->setRange(1, 64);
    }
    transparency_->setAccessibleName(tr("Clear pixels"));
    transparency_->addChoice(Alpha, tr("From the image's transparency"));
    transparency_->addChoice(KeyColour, tr("One colour (click it in your art)"));
    transparency_->addChoice(Opaque, tr("None"));
    name_->setAccessibleName(tr("Name of the graphic"));
    name_->setText(source_.name.isEmpty() ? QStringLiteral("new") : source_.name);

    QFormLayout* fields = form();
    QWidget* sheet = wrap(row({{columns_, 1}, plainLabel(tr("across,")), {rows_, 1}, plainLabel(tr("down"))}));
    fields->addRow(tr("Frames"), sheet);
    fields->addRow(tr("&Clear pixels"), transparency_);
    fields->addRow(tr("Colours"), dither_);
    fields->addRow(tr("&Name"), name_);
    fields->setRowVisible(sheet, request_.allowsSheets && source_.images.size() == 1);
    fields->setRowVisible(name_, std::ranges::any_of(request_.destinations, &ArtDestination::takesName));
    return fields;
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
    if (request_.allowsSheets && source_.images.size() == 1) {
        const SheetGrid grid = guessGrid(image, options());
        columns_->setValue(grid.columns);
        rows_->setValue(grid.rows);
    }
}

ArtOptions ArtDialog::options() const {
    return {.useAlpha = transparency_->value() != Opaque,
            .keyColour = transparency_->value() == KeyColour ? std::optional(keyColour_ & 0xFFFFFF) : std::nullopt,
            .dither = dither_->isChecked()};
}

void ArtDialog::convert() {
    const bool isIndexed = keepsIndices(source_.images.front(), request_.palette);
    dither_->setEnabled(!isIndexed);
    transparency_->setItemIcon(KeyColour, dotIcon(QColor(keyColour_)));
    before_->setGrid({columns_->value(), rows_->value()});
    frames_.clear();
    conversionError_.clear();
    summary_->clear();
    try {
        const SheetGrid grid{columns_->value(), rows_->value()};
        frames_ = awaitResult(tr("Converting the colours"),
                              [images = source_.images, grid, palette = request_.palette, chosen = options()] {
                                  return toFrames(images, grid, palette, chosen);
                              });
    } catch (const Cancelled&) {
        conversionError_ = tr("The conversion was cancelled. Change an option to try again.");
    } catch (const Error& error) {
        conversionError_ = QString::fromUtf8(error.what());
    }
    if (!frames_.empty()) {
        summary_->setText(tr("%1 of %2×%3 pixels. %4")
                              .arg(counted(countOf(frames_), tr("%1 picture"), tr("%1 frames")))
                              .arg(frames_[0].width)
                              .arg(frames_[0].height)
                              .arg(isIndexed ? tr("It has the game's palette, so every colour is kept.")
                                             : tr("Each colour becomes the nearest of the game's still colours.")));
    }
    showNextFrame();
    check();
}

void ArtDialog::check() {
    name_->setEnabled(destination().takesName);
    QString problem = conversionError_;
    Notes notes;
    if (problem.isEmpty()) {
        try {
            Project trial = edits_.project();
            notes = destination().edit(trial, frames_, name_->text().toStdString());
        } catch (const Error& error) {
            problem = QString::fromUtf8(error.what());
        }
    }
    problem_->setText(problem.isEmpty() ? notesText(notes) : asSentence(problem));
    import_->setEnabled(problem.isEmpty());
}

void ArtDialog::showNextFrame() {
    if (frames_.size() == 1 && sender() == &animation_) {
        return;
    }
    shownFrame_ = (shownFrame_ + 1) % std::max(1, countOf(frames_));
    after_->setImage(frames_.empty() ? QImage() : imageOf(frames_[shownFrame_], request_.palette));
    before_->setImage(source_.images.value(shownFrame_, source_.images.front()));
}

void ArtDialog::accept() {
    const auto edit = [this](Project& project) { destination().edit(project, frames_, name_->text().toStdString()); };
    if (import_->isEnabled() && edits_.apply(destination().step, edit)) {
        QDialog::accept();
        if (destination().done) {
            destination().done();
        }
    }
}

} // namespace raptor
