#pragma once

#include "core/base/Notes.h"
#include "core/render/ColourMapping.h"
#include "widgets/document/CarefulEdits.h"
#include "widgets/kit/ChoiceBox.h"
#include "widgets/kit/PictureView.h"
#include "widgets/shared/art/ArtDestination.h"
#include "widgets/shared/art/ArtSource.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace raptor {

struct ArtRequest {
    QString title;
    /// Whether a magenta, green or cyan corner is taken for the clear colour.
    bool guessesBackdrop = true;
    Palette palette;
    std::vector<ArtDestination> destinations;
    int firstDestination = 0;
};

/// Shows art before and after its conversion to the game's colours, and imports it as one undo step.
class ArtDialog : public QDialog {
    Q_OBJECT

public:
    ArtDialog(CarefulEdits& edits, ArtSource source, ArtRequest request, QWidget* parent);

    void accept() override;

private:
    enum Transparency : std::uint8_t { Alpha, KeyColour, Opaque };

    QLayout* makeOptions();
    void guessOptions();
    ArtOptions options() const;
    const ArtDestination& destination() const { return request_.destinations[destinations_.checkedId()]; }
    void takeDestination();
    /// Throws if the frames do not fit the sheet.
    SheetGrid grid() const;
    void convert();
    void describe(const QString& problem);
    void showNextFrame();

    CarefulEdits& edits_;
    ArtSource source_;
    ArtRequest request_;
    /// The game before and after, while the art suits.
    struct Trial {
        Project before;
        Project after;
        ArtResult result;
    };
    std::optional<Trial> trial_;
    /// Set where the destination knows it.
    std::optional<QSize> frameSize_;
    int shownFrame_ = 0;
    QRgb keyColour_ = 0;

    PictureView* before_ = new PictureView;
    PictureView* after_ = new PictureView;
    QSpinBox* columns_ = new QSpinBox;
    QSpinBox* rows_ = new QSpinBox;
    QSpinBox* margin_ = new QSpinBox;
    QSpinBox* spacing_ = new QSpinBox;
    QFormLayout* fields_ = nullptr;
    ChoiceBox* transparency_ = new ChoiceBox;
    QCheckBox* dither_ = new QCheckBox(tr("&Dither"));
    QCheckBox* animated_ = new QCheckBox(tr("Use the &animated colours"));
    QLineEdit* name_ = new QLineEdit;
    QButtonGroup destinations_;
    QLabel* summary_;
    QLabel* problem_;
    QPushButton* import_ = nullptr;
    QTimer typing_;
    QTimer animation_;
};

} // namespace raptor
