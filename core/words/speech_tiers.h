#pragma once

#include "core/words/transcript.h"

namespace tiescope {

/// A tier of an ELAN document or a TextGrid. The speakers of its `annotations` are unset.
struct AnnotationTier {
    QString name;
    QString participant;        ///< Empty if the file names none.
    QString type;               ///< ELAN's linguistic type.
    QString parentName;         ///< Empty for a top-level tier.
    bool hasVocabulary = false; ///< Its values come from a controlled vocabulary.
    std::vector<Utterance> annotations;
};

/// Returns the annotations of those `tiers` that hold speech, and of any tier that `expectedSpeakers` names. Throws
/// Error, which names `path`, if two tiers could each be a speaker's speech.
std::vector<Utterance> selectSpeechAnnotations(const std::vector<AnnotationTier>& tiers,
                                               const QStringList& expectedSpeakers, const QString& path);

} // namespace tiescope
