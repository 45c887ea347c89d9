"""Invented, model-labelled audits in medicine, psychology and ecology: four true pairs and seven loners."""

from support.planning import write_scan

AFFILIATION = "Department of Research, Northfield University Medical Center."
TRIALS = (
    "CONSORT 2010 Statement: Updated Guidelines for Reporting Parallel Group Randomised Trials",
    "World Medical Association Declaration of Helsinki: Ethical Principles for Medical Research",
    "Multiple Imputation Using Chained Equations: Issues and Guidance for Practice",
    "Regression Models and Life-Tables",
)
COHORTS = (
    "The Strengthening the Reporting of Observational Studies in Epidemiology (STROBE) Statement",
    "The Central Role of the Propensity Score in Observational Studies for Causal Effects",
    *TRIALS[1:],
)
STATISTICS = (
    "Fitting Linear Mixed-Effects Models Using lme4",
    "R: A Language and Environment for Statistical Computing",
    "Statistical Power Analysis for the Behavioral Sciences",
)
# Its question if another paper shares it, its title, its findings, and what it cites.
AUDITS = (
    (
        "steroids",
        "Hydrocortisone in Adults with Septic Shock: A Randomised Controlled Trial",
        "Among 1,240 patients with septic shock, hydrocortisone did not lower mortality at 90 days compared with "
        "placebo (hazard ratio 0.94). Shock resolved a day sooner, and patients needed less noradrenaline.",
        TRIALS,
    ),
    (
        "steroids",
        "Early Corticosteroids and Survival in Vasopressor-Dependent Sepsis",
        "In 38 intensive care units, patients given corticosteroids within six hours of septic shock came off "
        "vasopressors sooner. Hospital mortality was 31% against 34%, and hyperglycaemia was more common.",
        COHORTS,
    ),
    (
        "pregnancy",
        "Antidepressant Use in Pregnancy and the Risk of Cardiac Defects",
        "In a cohort of 410,000 pregnancies, first-trimester antidepressants were not associated with cardiac "
        "malformations in infants after adjustment for maternal depression.",
        COHORTS,
    ),
    (
        "pregnancy",
        "Prenatal SSRI Exposure and Congenital Malformations: A Sibling Study",
        "Infants whose mothers took sertraline or another antidepressant early in pregnancy had slightly more birth "
        "defects. The association vanished when exposed and unexposed siblings were compared.",
        COHORTS,
    ),
    (
        "willpower",
        "A Preregistered Multi-Site Test of Ego Depletion",
        "Across 21 laboratories and 2,900 participants, a demanding first task did not impair self-control on a "
        "second. The ego depletion effect was near zero (d = 0.04).",
        STATISTICS,
    ),
    (
        "willpower",
        "Is Willpower a Limited Resource? Evidence from Long Stroop Sessions",
        "Participants who exerted self-control for an hour reported fatigue, but persisted as long as controls on a "
        "later task. The results do not support the depletion of a limited resource.",
        STATISTICS,
    ),
    (
        "bees",
        "Neonicotinoid Seed Treatments Slow the Growth of Bumblebee Colonies",
        "Bumblebee colonies beside oilseed rape treated with clothianidin gained less weight and produced 40% fewer "
        "queens than colonies at untreated field sites.",
        STATISTICS,
    ),
    (
        "bees",
        "Wild Bee Reproduction Falls with Insecticide Residues in Pollen",
        "At 33 farms, wild bees whose pollen held more neonicotinoid residue built fewer brood cells, and bumblebee "
        "nests raised fewer queens. Honeybees were not affected.",
        STATISTICS,
    ),
    (
        None,
        "A Randomised Controlled Trial of Antibody Therapy for Ebola Virus Disease",
        "Among 520 patients with Ebola, a monoclonal antibody lowered mortality at 28 days compared with standard "
        "care (hazard ratio 0.68). Serious adverse events were similar in the two groups.",
        TRIALS,
    ),
    (
        None,
        "Transcatheter or Surgical Aortic Valve Replacement in Low-Risk Patients: A Randomised Trial",
        "Among 980 patients with severe aortic stenosis, mortality or stroke at one year was lower after transcatheter "
        "replacement than after surgery (hazard ratio 0.61). More patients needed a pacemaker.",
        TRIALS,
    ),
    (
        None,
        "Vitamin D and Fractures in Older Adults: A Randomised Controlled Trial",
        "Among 5,100 older adults, daily vitamin D did not lower the risk of fractures compared with placebo "
        "(hazard ratio 0.98). Adverse events were similar in the two groups.",
        TRIALS,
    ),
    (
        None,
        "Proton Pump Inhibitors and the Risk of Chronic Kidney Disease",
        "In a cohort of 170,000 patients, long use of proton pump inhibitors was associated with kidney disease "
        "after adjustment for diabetes and blood pressure.",
        COHORTS,
    ),
    (
        None,
        "A Preregistered Test of Infants' Preference for Helpers",
        "Across 12 laboratories and 560 infants, babies reached for a helping puppet no more often than for a "
        "hindering one. The effect was near zero.",
        STATISTICS,
    ),
    (
        None,
        "Returning Wolves and the Recovery of Streamside Willows",
        "At 24 field sites, willows grew no taller where wolves hunted elk. The height of the water table explained "
        "more of their growth than browsing did.",
        STATISTICS,
    ),
    (
        None,
        "Marine Heatwaves and the Loss of Kelp Forests",
        "Kelp cover fell by 70% at 45 field sites after two warm summers, and did not recover where urchins grazed.",
        STATISTICS,
    ),
)


def other_fields(folder):
    """Each scan, with its question."""
    return {
        write_scan(
            folder, title, f"{findings} {AFFILIATION}", cited_papers=[{"title": work} for work in cited]
        ): question
        for question, title, findings, cited in AUDITS
    }
