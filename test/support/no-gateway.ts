/** Takes a business's gateway away, and all that needs one. */
export function dropGateway(business) {
  Object.assign(business, { payments: { atVisit: true }, plans: [] });
  for (const service of business.services) delete service.deposit;
}
