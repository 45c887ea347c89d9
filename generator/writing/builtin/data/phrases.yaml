# The built-in writer's own words. Which entry is used depends on what the scans hold. The wordings within an entry
# mean the same, and take turns so that the stories of one edition do not echo each other.
#
# {who}    the authors: in full the first time, then by surname. {s} makes a verb agree with them.
# {whose}  "Li's"     {paper}  "Li's paper"     {title}  the title in quotation marks
# {claim}  and {note} are a scan's sentence, ready to follow "that"
# {does}   a check's `met` or `unmet` wording from questions.yaml
# {papers} "three papers on arXiv"     {topic}  "prompt injection"

# Standfirsts. {opening} is one of the first two entries, and {none} is "neither" or "none".
opening:
  - "{papers} examine {topic}"
  - "{papers} look at {topic}"
  - "{papers} deal with {topic}"
  - "{papers} take on {topic}"
  - "{papers} explore {topic}"
opening without topic:
  - "{papers} are set side by side here"
  - "This story brings together {papers}"
all share a gap:
  - "{opening}, and audits say that each {does}."
  - "{opening}. Each {does}, the audits find."
  - "{opening} and share a weakness: by its audit's account, each {does}."
  - "{opening}, but audits fault them on the same point: each {does}."
  - "{opening}. One criticism recurs in their audits, that the paper {does}."
all lack something:
  - "{opening}, but audits find that {none} {does}."
  - "{opening}. According to the audits, {none} {does}."
  - "{opening}, and {none} {does}, their audits say."
most share a gap:
  - "{opening}, but audits say that only one {does}."
  - "{opening}. By the audits' account, just one {does}."
  - "{opening}, though only one {does}, the audits find."
all share a strength:
  - "{opening}, and audits find that each {does}."
  - "{opening}. Each {does}, by its audit's account."
all have a strong claim:
  - "{opening}, and each makes at least one claim that its audit rates as strongly supported."
  - "{opening}, and audits find strong evidence for a claim in each."
none is audited:
  - "{opening}. No checklist has been applied to their methods."

# Who did the work.
credit after the finding:
  - "The work, {title}, is by {who}."
  - "{who} set{s} this out in {title}."
  - "The source is {title}, by {who}."
  - "That comes from {title}, by {who}."
credit on the finding:
  - "{claim}, according to {who}."
  - "{claim}, {who} report{s}."
credit without authors:
  - "This comes from {title}."
earliest:
  - "The earliest paper, {title}, is by {who}."
  - "{title}, by {who}, came first."
latest:
  - "The most recent paper, {title}, is by {who}."
  - "The latest of the papers is {title}, by {who}."
credit:
  - "{who} take{s} up the subject in {title}."
  - "{title} is the work of {who}."
  - "From {who} comes {title}."
  - "{who} contribute{s} {title}."
credit under the title:
  - "This paper is by {who}."
  - "This is the work of {who}."
reminder:
  - "{paper} is titled {title}."
  - "{paper} is {title}."
reminder under the title:
  - "This is {paper}."
  - "This is the work by {who}."
another paper:
  - "In separate work, {who} report{s} that {claim}, a claim whose support is rated {rating}."
  - "{who}, in another paper, find{s} that {claim}. Its audit calls the evidence {rating}."
  - "Separately, {who} conclude{s} that {claim}, on evidence that an audit rates {rating}."
  - "Elsewhere, {who} find{s} that {claim}. Support for that is {rating}, an audit says."
  - "Another paper, by {who}, holds that {claim}. Its audit sees {rating} support for this."
  - "A second paper, from {who}, says that {claim}. That claim is rated {rating}."
  - "Working separately, {who} report{s} that {claim}. The audit gives this a {rating} rating."

# How well a claim holds.
verdict on the subheading:
  - "{who} make{s} that case in {title}, with {rating} support in the audit's view."
  - "That claim comes from {title}, by {who}. The audit rates it {rating}."
  - "So {who} conclude{s} in {title}, on evidence the audit calls {rating}."
  - "The audit finds {rating} support for that conclusion, reached by {who} in {title}."
  - "That is the main claim of {title}, by {who}, and its audit considers the evidence {rating}."
verdict on the headline:
  - "The audit finds {rating} support for the claim in our headline."
  - "The audit calls the evidence for this story's headline {rating}."
  - "The headline claim has {rating} support, in the audit's judgement."
  - "On the headline finding, the audit rates the evidence {rating}."
  - "The audit sees {rating} evidence for the headline claim."
  - "The audit gives the headline claim a {rating} rating."
verdict on the main claim:
  - "The audit finds {rating} support for {whose} central claim."
  - "The audit rates the evidence for {whose} main claim as {rating}."
  - "{whose} main conclusion has {rating} support, the audit says."
verdict:
  - "The audit finds {rating} evidence that {claim}."
  - "Support is {rating}, says the audit, for the claim that {claim}."
  - "The audit rates as {rating} the evidence that {claim}."
  - "In the audit's view there is {rating} evidence that {claim}."
  - "The audit sees {rating} support for the conclusion that {claim}."
verdict on a name:
  - "The audit gives a rating of “{rating}” to one claim: {claim}."
  - "The audit marks the claim {claim} as “{rating}”."
shaky:
  - "The audit finds {rating} evidence that {claim}."
  - "There is {rating} support, the audit says, for the claim that {claim}."
  - "The audit sees {rating} grounds for saying that {claim}."
also shaky:
  - "It sees {rating} evidence that {claim}."
  - "But it finds {rating} backing for the idea that {claim}."
  - "It reports {rating} support for another claim, that {claim}."

# Reservations.
figures:
  - "The audit adds that {note}."
  - "In evidence, the audit records that {note}."
caution:
  - "The audit cautions that {note}."
  - "The audit notes, however, that {note}."
  - "The audit warns that {note}."
  - "As a caveat, the audit says that {note}."
  - "The audit points out that {note}."
caution after a verdict:
  - "It cautions that {note}."
  - "It notes, however, that {note}."
  - "But it warns that {note}."
  - "It adds a caveat: {note}."
  - "It also points out that {note}."
red flag:
  - "The audit flags {label}."
  - "One reservation is {label}."
  - "The audit's concerns include {label}."
  - "The audit raises a red flag: {label}."
  - "The audit lists a caveat: {label}."
  - "Among the audit's warnings is {label}."
  - "The audit voices a doubt: {label}."
red flag after a verdict:
  - "It raises a flag: {label}."
  - "Its reservations include {label}."
  - "It lists a concern: {label}."
  - "It attaches a warning: {label}."
  - "Among its caveats is {label}."
  - "One of its doubts is {label}."
  - "It records an objection: {label}."
flag in its words:
  - "The audit explains: {note}."
unmet check:
  - "According to the audit, {paper} {does}."
  - "The audit says that {paper} {does}."
not audited:
  - "The methods of {paper} have not been audited, so this is only what it claims."
no summary:
  - "There is no summary of its findings."

# Why this matters.
firm claim:
  - "{whose} finding that {claim} is rated strong."
  - "The audit sees strong grounds for {whose} claim that {claim}."
  - "Among the firmest results is {whose} finding that {claim}."
  - "One well-supported result, from {paper}, is that {claim}."
  - "Readers can put more weight on {whose} finding that {claim}."
firm evidence:
  - "The headline rests on a claim of {whose} that is rated strong."
  - "{paper} has strong evidence for the headline, by the audit's account."
  - "The headline finding, from {paper}, is among the firmest here."
nothing firm:
  - "The audits rate {none} of the papers' leading claims as strong, so treat them as provisional."
  - "Caution is in order: {none} of the leading claims is rated strong."
figures behind:
  - "The evidence for {whose} claim is that {note}."
gap in one paper:
  - "In {whose} case, the audit notes that {note}."
  - "Of {paper}, the audit says that {note}."
  - "The audit of {paper} observes that {note}."
  - "For {paper}, the audit's reason is that {note}."
gap in one paper, by name:
  - "The audit notes that {paper} {note}."
all link code:
  - "{all} link their code, so others can check the work."
  - "Code is linked from {all}, which makes them easier to check."
  - "Anyone rerunning the work will find code linked in {all}."
none links code:
  - "Checking the work will be hard: the audits found no code link in {any}."
  - "No link to code was found in {any}, which makes the work hard to rerun."
some link code:
  - "Code is linked from {linked}, but no link was found in {missing}."
  - "Anyone checking the work can start with the code for {linked}. The audits saw no link in {missing}."
  - "The audits found a code link in {linked} but not in {missing}."
  - "Others can rerun code from {linked}, while no link turned up in {missing}."
  - "For those who want to reuse the work, the audits record code for {linked} and none for {missing}."
  - "Readers will find code linked in {linked} but not, the audits say, in {missing}."

# Background.
shared reference:
  - "{citing} cite {work}."
  - "{citing} refer to {work}."
  - "{work_aside} is cited by {citing}."
  - "One reference common to {citing} is {work}."
  - "{work_aside} appears among the references of {citing}."
cites a neighbour:
  - "{paper} cites {cited}."
neighbour note:
  - "Its audit says of {work}: {note}."
  - "Its audit describes {work} as follows: {note}."
  - "The audit's note on {work} reads: {note}."
  - "Of {work}, the audit remarks: {note}."
  - "The audit comments on {work}: {note}."
reference note:
  - "The audit of {paper} says of {work}: {note}."
  - "A note on {work} in the audit of {paper} reads: {note}."
  - "The audit of {paper} describes {work} this way: {note}."
  - "The audit of {paper} comments: {note}."
  - "Its place in {paper}, according to the audit: {note}."

# Key perspectives.
authors claim:
  - "{who} contend{s} that {claim}."
  - "{who} claim{s} that {claim}."
  - "{who} argue{s} that {claim}."
  - "{who} hold{s} that {claim}."
audit replies:
  - "It finds {rating} support for that."
  - "That claim has {rating} backing, it says."
  - "It sees {rating} evidence."
  - "In its view the claim has {rating} support."
  - "There is {rating} evidence for this, it replies."
  - "It credits the claim with {rating} support."
audit objects:
  - "Of {paper}, it says that {note}."
  - "On {paper}, it adds that {note}."
audit objects, by name:
  - "It objects that {paper} {note}."
audit flags:
  - "It flags {label} in {paper}."
  - "One of its warnings on {paper} is {label}."
in fairness:
  - "{paper} {does}."

# What to watch.
better evidence:
  - "Better evidence for {whose} claim that {claim}, now rated {rating}."
  - "A firmer test of {whose} claim that {claim}. The audit rates it {rating}."
  - "Whether later work bears out {whose} claim that {claim}. Its rating so far is {rating}."
so far:
  - "The audit says {note}."
  - "Its audit notes that {note}."
  - "At present, its audit says, {note}."
  - "By the audit's account, {note}."
  - "The audit observes that {note}."
  - "According to the audit, {note}."
  - "For now, says the audit, {note}."
