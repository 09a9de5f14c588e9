#include "widgets/playtest/TestSettings.h"

#include "core/playtest/LaunchCommand.h"
#include "core/playtest/Programs.h"
#include "widgets/document/Session.h"
#include "widgets/kit/ChoiceBox.h"
#include "widgets/kit/Layouts.h"
#include "widgets/kit/Strings.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>
#include <QSettings>

namespace raptor {
namespace {

const QString profilesSetting = QStringLiteral("playTest/profiles");
const QString chosenSetting = QStringLiteral("playTest/profile");

class TestSettingsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(TestSettingsDialog)

public:
    TestSettingsDialog(Session& session, QWidget* parent, bool starts)
        : QDialog(parent), session_(session), values_(TestSettings::read(session.services.settings)) {
        setWindowTitle(tr("Test Settings"));
        for (const LaunchProfile& profile : values_.profiles) {
            profile_->addChoice(profile_->count(), profile.name);
        }
        arguments_->setTabChangesFocus(true);
        arguments_->setFixedHeight(fontMetrics().lineSpacing() * 6 + 10);
        pilots_->setPlaceholderText(tr("None: the test pilot stays in the temporary copy"));
        auto* browse = new QPushButton(tr("Browse…"));
        QStringList help{tr("One argument a line; no shell is involved.")};
        for (const LaunchPlaceholder& placeholder : launchPlaceholders()) {
            help << tr("%1: %2").arg(toQString(placeholder.name), coreText(placeholder.help));
        }

        QFormLayout* fields = form();
        fields->addRow(tr("&Start with"), profile_);
        fields->addRow(tr("Program"), row({{program_, 1}, browse}));
        QFormLayout* more = form();
        more->addRow(tr("&Pilot folder"), pilots_);
        more->addRow(tr("&Arguments"), arguments_);
        more->addRow(QString(), noteLabel(help.join(u'\n')));
        QWidget* details = wrap(more);
        connect(showsMore_, &QCheckBox::toggled, details, &QWidget::setVisible);
        QDialogButtonBox* buttons = dialogButtons(this, starts ? tr("Start") : tr("OK"));
        setLayout(column(
            {noteLabel(
                 tr("A test runs your unsaved work in a temporary copy of the game. Your own files "
                    "and pilots are not touched. The difficulty and loadout are those of Test ▸ Loadout and Keys.")),
             fields, showsMore_, details, buttons},
            dialogMargin, 2 * gap));
        buttons->button(QDialogButtonBox::Ok)->setDefault(true);
        details->hide();
        layout()->setSizeConstraint(QLayout::SetFixedSize);
        program_->setMinimumWidth(440);

        connect(profile_, &ChoiceBox::edited, this, [this](int index) {
            takeProfile();
            showProfile(index);
        });
        connect(browse, &QPushButton::clicked, this, [this] {
            if (const QString path = session_.services.prompter.fileToOpen(tr("Choose the Program"), {});
                !path.isEmpty()) {
                program_->setText(QDir::toNativeSeparators(path));
            }
        });
        connect(program_, &QLineEdit::textChanged, this, [buttons, starts](const QString& program) {
            buttons->button(QDialogButtonBox::Ok)->setEnabled(!starts || !program.trimmed().isEmpty());
        });
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!starts);
        showProfile(values_.chosen);
    }

    void accept() override {
        takeProfile();
        values_.write(session_.services.settings);
        QDialog::accept();
    }

private:
    /// It grows downwards, which could take its buttons off the screen.
    void resizeEvent(QResizeEvent* event) override {
        QDialog::resizeEvent(event);
        if (const int over = frameGeometry().bottom() - screen()->availableGeometry().bottom();
            over > 0 && isVisible()) {
            move(x(), std::max(y() - over, screen()->availableGeometry().top()));
        }
    }

    void showProfile(int index) {
        values_.chosen = index;
        const LaunchProfile& profile = values_.profiles.at(index);
        profile_->showValue(index);
        program_->setText(profile.program.isEmpty() ? guessProgram(profile.launcher, session_.store.game().folder)
                                                    : profile.program);
        arguments_->setPlainText(profile.arguments.join(u'\n'));
        pilots_->setText(profile.pilotFolder);
        showsMore_->setChecked(!profile.isStandard() || profile.launcher == Launcher::Custom);
    }

    void takeProfile() {
        LaunchProfile& profile = values_.profiles.at(values_.chosen);
        profile.program = program_->text().trimmed();
        profile.arguments = arguments_->toPlainText().split(u'\n', Qt::SkipEmptyParts);
        profile.pilotFolder = pilots_->text().trimmed();
    }

    Session& session_;
    TestSettings values_;
    ChoiceBox* profile_ = named(new ChoiceBox, tr("Launch profile"));
    QCheckBox* showsMore_ = new QCheckBox(tr("Show the pilot folder and the arguments"));
    QLineEdit* program_ = named(new QLineEdit, tr("Program"));
    QPlainTextEdit* arguments_ = named(new QPlainTextEdit, tr("Arguments"));
    QLineEdit* pilots_ =
        named(new QLineEdit, tr("The folder where the game keeps its pilots, if it cannot be told another"));
};

} // namespace

TestSettings TestSettings::read(const QSettings& settings) {
    TestSettings values;
    const QVariantList stored = settings.value(profilesSetting).toList();
    for (const Launcher launcher : {Launcher::Port, Launcher::DosBox, Launcher::Custom}) {
        const QVariant entry = stored.value(countOf(values.profiles));
        LaunchProfile profile =
            entry.isValid() ? LaunchProfile::fromVariant(entry.toMap()) : LaunchProfile::standard(launcher);
        values.profiles.push_back(std::move(profile));
    }
    values.chosen = std::clamp(settings.value(chosenSetting).toInt(), 0, countOf(values.profiles) - 1);
    return values;
}

void TestSettings::write(QSettings& settings) const {
    QVariantList stored;
    for (const LaunchProfile& profile : profiles) {
        stored.append(profile.toVariant());
    }
    settings.setValue(profilesSetting, stored);
    settings.setValue(chosenSetting, chosen);
}

void editTestSettings(Session& session, QWidget* parent, const std::function<void()>& start) {
    auto* dialog = new TestSettingsDialog(session, parent, start != nullptr);
    if (start) {
        QObject::connect(dialog, &QDialog::accepted, parent, start);
    }
    openDialog(dialog);
}

} // namespace raptor
