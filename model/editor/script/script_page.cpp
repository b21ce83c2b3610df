#include "model/editor/script/script_page.h"

#include "model/editor/canvas/card_face.h"
#include "model/editor/document/wording.h"
#include "model/editor/events/node_look.h"
#include "model/editor/events/selection.h"
#include "model/text/word_count.h"

namespace befall {

void ScriptPage::componentComplete() {
    View::componentComplete();
    connect(&document(), &Document::focusChanged, this, [this] {
        if (document().focus().node.file != file_) update();
    });
}

void ScriptPage::addTexts(const Address& field, const Address& node, QList<ScriptText>& texts) const {
    const Json& list = valueAt(project(), field);
    if (!list.is_array()) texts.append({addressText(field)});
    const bool areWordings = field.key() == "one_of";
    for (std::size_t i = 0; list.is_array() && i < list.size(); ++i) {
        const qsizetype first = texts.size();
        addTexts(field.child(i).child(listIn(list[i], "one_of").empty() ? "text" : "one_of"), node, texts);
        if (first == texts.size()) continue;
        ScriptText& text = texts[first];
        text.isWording = text.isWording || areWordings;
        if (areWordings && i == 0) text.caption = tr("One of these");
        for (std::size_t k = 0; k < listIn(list[i], "when").size(); ++k)
            text.conditions.emplace_back(Wording::conditionChip(document(), sourceOf(list[i]["when"][k]))).field =
                qs(field.child(i).child("when").child(k).pointer.substr(node.pointer.size()));
    }
}

ScriptBlock ScriptBlocks::at(int row) const { return page ? page->blockAt(row) : ScriptBlock(); }

int ScriptPage::rowOf(const QString& address) const {
    const auto found = std::ranges::find(places_, ownerOf(addressFrom(address)), &Place::node);
    return found == places_.end() ? -1 : static_cast<int>(found - places_.begin());
}

ScriptBlock ScriptPage::blockAt(int row) const {
    if (row < 0 || row >= std::ssize(places_)) return {};
    const auto& [node, depth, odds] = places_[static_cast<std::size_t>(row)];
    const Json& json = valueAt(project(), node);
    const bool isChoice = node.parent().key() == "choices";
    ScriptBlock block{lookOf(project(), node), isChoice ? "choice" : "outcome", depth};
    if (node.pointer.empty()) block.sort = "event";
    QList<ScriptText> headings;
    addTexts(node.child(isChoice ? "label" : "title"), node, headings);
    if (!headings.isEmpty()) block.heading = headings.takeFirst().address;
    block.texts = headings;
    addTexts(node.child("text"), node, block.texts);
    block.picture = pictureUrl(project(), stringIn(json, "image"));
    if (!odds.isEmpty())
        block.terms.append({.text = odds, .tone = "plain", .field = json.contains("weight") ? "/weight" : "/chance"});
    for (const Chip& chip : CardFace(document(), {}).chipsOf(json, true))
        (chip.field.startsWith("/effects") || chip.field == "/delay" || chip.field == "/goto" ? block.effects
                                                                                              : block.terms)
            .append(chip);
    for (const Finding* finding : compiled().findingsIn(node.file))
        if (block.problem.isEmpty() && finding->severity == Severity::Error &&
            ownerOf({finding->file, finding->pointer}) == node)
            block.problem = Wording::notice(finding->message);
    block.hasComment = document().events().hasOpenComment(node);
    return block;
}

void ScriptPage::addPlaces(const Place& place) {
    places_.push_back(place);
    const Json& json = valueAt(project(), place.node);
    const std::vector<Odds> all = oddsOf(json);
    for (std::size_t i = 0; i < all.size(); ++i)
        addPlaces({place.node.child("outcomes").child(i), place.depth + 1, all[i].text});
    for (std::size_t i = 0; i < listIn(json, "choices").size(); ++i)
        addPlaces({place.node.child("choices").child(i), place.depth + 1});
}

void ScriptPage::refresh() {
    file_ = document().focus().node.file;
    const Json& event = project().json(file_);
    places_.clear();
    const QString chance =
        event.contains("chance") ? qs(Wording::codeWords(document()).amount(event["chance"], "%")) : "";
    if (event.is_object()) addPlaces({{file_, ""}, 0, chance});
    wordCount_ = 0;
    for (const SourceText& text : sourceTextsOf(file_, event)) wordCount_ += static_cast<int>(wordCountOf(text.text));
    Q_EMIT changed();
}

QVariantList ScriptPage::additions() const {
    const Address node = document().focus().node;
    const bool isChoice = node.parent().key() == "choices";
    QVariantList options;
    if (!node.pointer.empty())
        options.append(
            option("beside", isChoice ? tr("Another choice") : tr("Another outcome"), tr("beside this one"), "plus"));
    const QString below = node.pointer.empty() ? QString() : tr("under this one");
    options += {option("choices", tr("Choice"), below, "corner-down-right"),
                option("outcomes", tr("Outcome"), below, "percent")};
    if (!node.parent().parent().pointer.empty()) options.append(option("top", tr("Choice of the event"), {}, "split"));
    return options +
           QVariantList{option("when", tr("Condition"), {}, "check"), option("effects", tr("Effect"), {}, "hash")};
}

QString ScriptPage::add(const QString& what) {
    const Address node = document().focus().node;
    Address added;
    if (what == "when" || what == "effects")
        document().apply(tr("Add to %1").arg(Wording::fieldName(what.toStdString())), {}, [&](Document::Draft& draft) {
            added = appendItem(draft.project, node.child(what.toStdString()), "");
        });
    else if (what == "beside")
        singleton<Selection>().addBranch(node.parent().parent(), node.parent().key());
    else if (what == "top")
        singleton<Selection>().addBranch({node.file, ""}, "choices");
    else
        singleton<Selection>().addBranch(node, what.toStdString());
    return added.file.empty() ? QString() : addressText(added);
}

void ScriptPage::dropIfEmpty(const QString& address) {
    if (const Json& item = valueAt(project(), addressFrom(address)); item.is_string() && idOf(item).empty())
        document().apply(tr("Remove an empty row"), {},
                         [&](Document::Draft& draft) { setValue(draft.project, addressFrom(address), nullptr); });
}

} // namespace befall
