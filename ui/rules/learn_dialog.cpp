#include "ui/rules/learn_dialog.h"

#include "core/art/level_picture.h"
#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/document/latest_job.h"
#include "ui/document/workspace.h"
#include "ui/rules/rules_session.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>

#include <algorithm>
#include <cmath>

namespace tw {
namespace {

constexpr QSize lessonPreviewSize{560, 280};

struct Rehearsal {
    LearnedRules learned;
    QImage preview;
};

/// Learns, and draws the level with the rules in the place of the example.
Result<Rehearsal> rehearse(LoadedLevel level, const Lesson &lesson, const QString &path, ArtCaches caches,
                           Progress &progress)
{
    const Result<RuleExample> example =
        RuleExample::of(level, level.level.layer(lesson.source)->name, level.level.layer(lesson.tiles)->name);
    TW_TRY(example);
    Result<LearnedRules> learned = learnRules({*example}, path, progress);
    TW_TRY(learned);
    level.level.layer(lesson.tiles)->visible = false;
    level.level.insertLayer(level.level.indexOf(lesson.tiles), {.content = RulesLayer{lesson.source, path, {}}});
    caches.editedRules[canonicalPath(path)] = std::make_shared<const RuleSet>(learned->rules);
    LevelArt art = loadLevelArt(level, caches, progress);
    const ResolvedLevel resolved(std::move(level), std::move(art));
    const QSizeF size = resolved.grid().pictureRect().size();
    const double fit = std::min(lessonPreviewSize.width() / size.width(), lessonPreviewSize.height() / size.height());
    // A large level shows only its corner, where the pieces can still be told apart.
    const double scale = std::max(fit >= 1 ? std::floor(fit) : fit, 4.0 / resolved.grid().cell.width());
    const QRect area(QPoint(), (size * scale).boundedTo(lessonPreviewSize).toSize());
    return Rehearsal{std::move(*learned), renderLevel(resolved, area, {.scale = scale}).value_or(QImage())};
}

class LearnDialog : public QDialog {
public:
    LearnDialog(QWidget *parent, RulesSession &session, QString path)
        : QDialog(parent),
          m_session(session),
          m_level(session.level().loaded()),
          m_path(std::move(path)),
          m_job(session.level().workspace().jobs())
    {
    }

    std::optional<Lesson> run()
    {
        const std::vector<LayerId> tiled = layersOfLaidTiles(m_level);
        for (const LayerId id : m_level.level.cellLayers()) {
            m_source->addItem(m_level.level.layer(id)->name, id);
            if (std::ranges::count(tiled, id) > 0)
                m_tiles->addItem(m_level.level.layer(id)->name, id);
        }
        m_tiles->setCurrentIndex(std::max(m_tiles->findData(m_session.level().activeLayer().id), 0));
        if (m_tiles->currentData() == m_level.level.mainLayer)
            m_tiles->setCurrentIndex(m_tiles->findData(tiled.front()));
        m_source->setCurrentIndex(m_source->findData(m_level.level.mainLayer));
        if (m_source->currentData() == m_tiles->currentData())
            m_source->setCurrentIndex(m_source->currentIndex() == 0 ? 1 : 0);
        m_preview->setAlignment(Qt::AlignCenter);
        m_preview->setMinimumSize(lessonPreviewSize);
        m_preview->setAccessibleName(Tr::tr("The level, dressed by the learned rules"));
        m_summary->setMinimumHeight(2 * fontMetrics().lineSpacing());

        auto *form = new QFormLayout;
        form->addRow(Tr::tr("Plain &values"), m_source);
        form->addRow(Tr::tr("&Tiles laid by hand"), m_tiles);
        form->addRow(m_preview);
        form->addRow(m_summary);
        form->addRow(m_replaces);
        m_replaces->setVisible(m_session.rules() != nullptr);
        if (m_session.rules())
            m_replaces->setText(Tr::tr("&Replace the rules of \"%1\"").arg(plainCaption(m_session.layer()->name)));
        for (QComboBox *box : {m_source, m_tiles})
            connect(box, &QComboBox::currentIndexChanged, this, &LearnDialog::learn);
        learn();
        if (!runDialog(*this, Tr::tr("Learn from Example"), form, Tr::tr("Use These Rules")))
            return {};
        m_lesson.replaces = m_replaces->isChecked();
        return m_lesson;
    }

    void accept() override
    {
        m_acceptsWhenReady = m_job.isPending();
        if (m_isLearned)
            QDialog::accept();
    }

private:
    void learn()
    {
        m_isLearned = m_acceptsWhenReady = false;
        m_lesson = Lesson();
        m_lesson.source = m_source->currentData().toInt();
        m_lesson.tiles = m_tiles->currentData().toInt();
        m_summary->setText(Tr::tr("Learning…"));
        m_job.start(
            {},
            [level = m_level, lesson = m_lesson, path = m_path, caches = m_session.level().layerArt().caches()](
                Progress &progress) { return rehearse(level, lesson, path, caches, progress); },
            [this](const Result<Rehearsal> &result) { showResult(result); });
    }

    void showResult(const Result<Rehearsal> &result)
    {
        m_preview->setPixmap(result ? QPixmap::fromImage(result->preview) : QPixmap());
        QStringList sentences{capitalized(result ? result->learned.summary() : result.error().message()) + u'.'};
        for (const Diagnostic &each : result ? result->learned.warnings : Diagnostics())
            sentences << capitalized(each.message()) + u'.';
        m_summary->setText(sentences.join(u' '));
        m_isLearned = result.has_value();
        if (result)
            m_lesson.learned = result->learned;
        if (m_acceptsWhenReady)
            accept();
    }

    RulesSession &m_session;
    LoadedLevel m_level;
    QString m_path;
    LatestJob m_job;
    Lesson m_lesson;
    bool m_isLearned = false;
    bool m_acceptsWhenReady = false;
    QComboBox *m_source = new QComboBox(this);
    QComboBox *m_tiles = new QComboBox(this);
    QLabel *m_preview = new QLabel(this);
    QLabel *m_summary = plainLabel({}, this);
    QCheckBox *m_replaces = new QCheckBox(this);
};

} // namespace

std::vector<LayerId> layersOfLaidTiles(const LoadedLevel &level)
{
    std::vector<LayerId> layers;
    for (const LayerId id : level.level.cellLayers()) {
        const MatchedCells cells = level.cellsOf(id);
        const auto isSheet = [&](int entry) {
            const LegendEntry &own = cells.legend().entries[entry];
            return own.sheet && own.autotile == Autotile::None;
        };
        if (cells.image.cells.holds([&](Sample sample) {
                return std::ranges::any_of(cells.matcher->match(cells.image.info, sample).entries, isSheet);
            }))
            layers.insert(layers.begin(), id);
    }
    return layers;
}

std::optional<Lesson> askLesson(QWidget *parent, RulesSession &session, const QString &path)
{
    return LearnDialog(parent, session, path).run();
}

} // namespace tw
