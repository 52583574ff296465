#pragma once

#include "core/art/sheet_guess.h"
#include "core/base/result.h"
#include "core/legend/color_key.h"
#include "ui/document/latest_job.h"

#include <QImage>

#include <optional>

namespace tw {

class LevelEditor;
struct SheetUse;

/// Brings a dropped or chosen picture into a level's legend, asking how to cut it if it may be a sheet.
class SheetIntake : public QObject {
public:
    SheetIntake(LevelEditor &editor, QObject *parent);

    void chooseSheet();
    /// With `forChosen`, it is meant for the chosen entry.
    void take(const QString &path, bool forChosen);

private:
    struct Examined {
        QImage picture;
        SheetGuess guess;
    };

    void ask(const QString &path, const Examined &examined, std::optional<ColorKey> entry);
    void apply(const QString &path, const SheetUse &use, std::optional<ColorKey> entry);

    LevelEditor &m_editor;
    LatestJob m_reading;
};

} // namespace tw
