//! `table`: the game's own table of sizes, or every position within reach of one.

use super::{
    Context,
    args::{Measure, RangeArgs, TableArgs},
};
use crate::{
    analysis::tables::{self, Columns, Sizes},
    document::{Chart, Report},
    error::{Error, Result},
    games::{self, Named},
    language::words,
};
use clap::ValueEnum;

pub fn table(args: &TableArgs, context: &Context) -> Result<Report> {
    let mut report = Report { page: args.page, ..values(args, Columns::default(), context)? };
    let shows = |measure: Measure| !args.hidden.contains(&measure);
    if !args.hidden.is_empty() && !context.medium.is_data() {
        let columns = Columns {
            grundy: shows(Measure::Grundy),
            lengths: shows(Measure::Steps),
            period: shows(Measure::Period),
            working: shows(Measure::Working),
        };
        let plainer = values(args, columns, context)?;
        (report.blocks, report.charts) = (plainer.blocks, plainer.charts);
    }
    let as_it_is = report.tables().next().cloned().map(Chart::Table);
    report.charts.extend(as_it_is);
    if let Some(kind) = args.picture {
        let Some(index) = report.charts.iter().position(|chart| chart.kind() == kind) else {
            let names = report.charts.iter().filter_map(|chart| chart.kind().to_possible_value());
            bail!("picture-unfit", possible = words::join(names.map(|name| name.get_name().to_string()), ", "));
        };
        report.charts.swap(0, index);
    }
    Ok(report)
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

fn values(args: &TableArgs, columns: Columns, context: &Context) -> Result<Report> {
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
    let (table, data) = tables::worked(t!("head-position"), &positions, columns)?;
    let mut report = Report { data: Some(data), ..vec![table.into()].into() };
    report.blocks.extend(super::verdict::what_was_read(&position));
    report.fact("positions", positions.len());
    report.value_fact(position.value()?);
    if let Some(grundy) = position.grundy()? {
        report.fact("grundy", grundy);
    }
    Ok(report)
}
