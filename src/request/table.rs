//! `table`: the game's own table of sizes, or every position within reach of one.

use super::{
    Context,
    args::{Measure, RangeArgs, TableArgs},
};
use crate::{
    analysis::tables::{self, Columns, Sizes, WorkedRows},
    document::{Chart, CommandResult, Content, Data, Facts, Fits, Report, ValueTable},
    error::{Error, Result},
    games::{self, Named},
    language::words,
};
use clap::ValueEnum;
use std::{cell::OnceCell, rc::Rc};

/// A reader's table is worked out without what `--hide` names. Data and a lesson's claims have every column.
pub struct TableResult<'a> {
    shown: OnceCell<ValueTable>,
    args: &'a TableArgs,
    context: &'a Context<'a>,
}

impl<'a> TableResult<'a> {
    pub fn new(args: &'a TableArgs, context: &'a Context) -> Result<Self> {
        let result = TableResult { shown: OnceCell::new(), args, context };
        // A lesson's cell is told of a wrong `--picture` before anyone tries to save it.
        if args.picture.is_some() {
            result.chart()?;
        }
        Ok(result)
    }

    fn shown(&self) -> Result<&ValueTable> {
        if let Some(table) = self.shown.get() {
            return Ok(table);
        }
        let shows = |measure: Measure| !self.args.hidden.contains(&measure);
        let columns = Columns {
            grundy: shows(Measure::Grundy),
            lengths: shows(Measure::Steps),
            period: shows(Measure::Period),
            working: shows(Measure::Working),
        };
        let table = values(self.args, columns, self.context)?;
        Ok(self.shown.get_or_init(|| table))
    }

    fn data(&self) -> Result<Data> {
        values(self.args, Columns::default(), self.context)?.values.data()
    }

    fn chart(&self) -> Result<Option<Chart>> {
        let table = self.shown()?;
        let mut charts = table.values.charts()?;
        charts.extend(table.report.tables().next().cloned().map(Chart::Table));
        let chart = charts.iter().find(|chart| self.args.picture.is_none_or(|kind| chart.kind() == kind));
        if chart.is_none() && self.args.picture.is_some() {
            let names = charts.iter().filter_map(|chart| chart.kind().to_possible_value());
            bail!("picture-unfit", possible = words::join(names.map(|name| name.get_name().to_string()), ", "));
        }
        Ok(chart.cloned())
    }
}

impl CommandResult for TableResult<'_> {
    fn report(&self) -> Result<Report> {
        let mut report = self.shown()?.report.clone();
        if !self.args.hidden.is_empty() {
            let (args, files) = (self.args.clone(), self.context.files.clone());
            // A claim is checked each time that its page is drawn.
            let facts = OnceCell::<Facts>::new();
            report.more_facts = Some(Rc::new(move |_| {
                if let Some(facts) = facts.get() {
                    return Ok(facts.clone());
                }
                let context = Context { files: &files, seed: None, standard_input: None };
                let table = values(&args, Columns::default(), &context)?;
                Ok(facts.get_or_init(|| table.report.facts).clone())
            }));
        }
        Ok(report)
    }

    fn picture(&self, _: Fits) -> Result<Option<Content>> {
        Ok(self.chart()?.map(|chart| Content::Chart(chart, self.args.page)))
    }

    fn rows(&self) -> Result<Option<Data>> {
        self.data().map(Some)
    }

    fn json(&self) -> Result<Option<Content>> {
        let data = self.data()?;
        Ok(Some(if self.args.summary { Content::Object(data.object((data.row)(0))) } else { Content::Rows(data) }))
    }
}

/// The error for `--to` or `--summary`, with a command that works.
fn no_table_by_size(named: &Named, to: Option<u64>) -> Result<Error> {
    let Some(problem) = named.problem else { return Ok(error!("table-no-sizes", example = named.entry.usage())) };
    let case = problem.example()?;
    let game = (problem.position)(problem, &case, 0)?.game().to_string();
    if named.entry.table.is_none() || game == named.entry.name {
        let example = format!("{} {}", problem.name, problem.format.shape.in_words(&case));
        return Ok(error!("table-no-sizes", example));
    }
    let flag = to.map_or("--summary".into(), |to| format!("--to {to}"));
    Ok(error!("table-rule-in-case", name = problem.name, game = named.entry.name, example = format!("{game} {flag}")))
}

fn values(args: &TableArgs, columns: Columns, context: &Context) -> Result<ValueTable> {
    let RangeArgs { from, piles } = args.range;
    if from.is_some() || piles.is_some() {
        context.script(&args.subject, if from.is_some() { "--from" } else { "--piles" })?;
    }
    if args.subject.position.is_empty() {
        let named = games::find(&args.subject.game)?;
        if let Some(table) = named.entry.table.filter(|_| !named.lacks_parameter()) {
            if args.subject.misere && !named.entry.picks_example {
                // A game that has no misère play says so here.
                context.open_or_example(&args.subject)?;
            }
            let sizes =
                Sizes { to: args.to, from, piles, summary: args.summary, working: args.working || args.step, columns };
            let files = context.files_for(&args.subject)?;
            let mut spec = named.spec(&[], &files);
            spec.setup.convention = args.subject.convention();
            return table(&spec, sizes);
        }
        if args.to.is_some() || args.summary {
            return Err(no_table_by_size(&named, args.to)?);
        }
    }
    let position = context.open_or_example(&args.subject)?;
    if let Some(own) = position.teaching().table() {
        return own;
    }
    let positions = tables::reachable(&position)?;
    let mut report = Report::from(vec![tables::worked(t!("head-position"), &positions, columns)?.into()]);
    report.blocks.extend(super::verdict::what_was_read(&position));
    report.fact("positions", positions.len());
    report.value_fact(position.value()?);
    if let Some(grundy) = position.grundy()? {
        report.fact("grundy", grundy);
    }
    Ok(ValueTable::new(report, WorkedRows { positions, columns }))
}
