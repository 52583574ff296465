#pragma once

#include "core/formats/formats.h"

#include <QHash>

#include <map>

namespace tw {

/// One piece of work, whose outputs are known before it runs.
struct Step {
    QString name;     ///< Tells it apart from the others, and is the same in the next plan.
    QString source;   ///< The file that it converts, or that asks for it.
    QString settings; ///< All that shapes its result besides the files that it reads.
    ExportOutputs outputs;
    std::function<Outcome(const Delivery &, Progress &)> run;
};

/// All the inputs and outputs of a command or a build.
struct Plan {
    std::vector<Step> steps;
    QStringList inputs;
    QStringList dataFolders;                 ///< Those that were named for the Tile Files among the inputs.
    std::map<QString, ExportOutputs> shared; ///< Side files that several steps make alike, by their stem.
    Outcome planning;                        ///< From finding the inputs.
};

/// What to make of some sources: a command's flags, or a project's target.
struct ExportOrder {
    const ExportFormat *format = nullptr;
    QString target; ///< A file, a folder, or empty for standard output.
    ExportOptions options;
    bool strict = false;
    int jobs = 0;
    ArtCaches caches;
    QString settings; ///< Stands for `options` in Step::settings.

    /// The target, or in a folder target the file for this name.
    [[nodiscard]] QString targetFor(const QString &name) const;
    /// A step with its name, settings and outputs.
    [[nodiscard]] Step stepFor(const QString &source, const QString &file) const;
    [[nodiscard]] ExportRequest requestFor(const QString &file, const Delivery &deliver) const;
};

/// The outputs that are inputs, or that two steps would write. With any, nothing may be written.
Diagnostics findClashes(const Plan &plan);
/// Fails if `target` is a level, board, legend, rule or project file. Only a single target is searched for a legend
/// of an unusual name.
Status checkNotASource(const QString &target, bool isOnlyTarget = true);

struct StepResult {
    Outcome outcome;
    QStringList files; ///< Those that were delivered.
    bool hasRun = false;
};

/// Runs steps side by side. A file that several of them make is delivered once. Without a delivery, files are written.
std::vector<StepResult> runSteps(const std::vector<Step> &steps, const Delivery &deliver, int jobs, Progress &progress);

struct PlanResult {
    Diagnostics diagnostics;
    int finishedSteps = 0; ///< Those that ran without an error.
};

/// Runs all of a plan, unless it has a clash.
PlanResult runPlan(const Plan &plan, Progress &progress);

} // namespace tw
